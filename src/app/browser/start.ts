import { hydrate } from "~/app/hydrate";
import { StartPage } from "~/pages/capture/start-page";

hydrate(StartPage);
