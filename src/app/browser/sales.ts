import { hydrate } from "~/app/hydrate";
import { SalesPage } from "~/pages/sales/sales-page";

hydrate(SalesPage);
