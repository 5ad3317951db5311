import { hydrate } from "~/app/hydrate";
import { MainLandingPage } from "~/pages/landing/main-landing-page";

hydrate(MainLandingPage);
