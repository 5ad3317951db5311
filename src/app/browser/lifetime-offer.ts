import { hydrate } from "~/app/hydrate";
import { LifetimePage } from "~/pages/offers/lifetime-page";

hydrate(LifetimePage);
