import { hydrate } from "~/app/hydrate";
import { InternationalLandingPage } from "~/pages/landing/international-landing-page";

hydrate(InternationalLandingPage);
