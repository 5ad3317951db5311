import { hydrate } from "~/app/hydrate";
import { WelcomePage } from "~/pages/trial/welcome-page";

hydrate(WelcomePage);
