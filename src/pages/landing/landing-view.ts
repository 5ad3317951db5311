import type { PricingView } from "~/site/features/pricing/pricing-view";
import type { SpotsView } from "~/site/features/spots/spots-view";
import type { AlertView } from "~/ui/alert-card";
import type { Performer } from "./performers";
import type { Comparison } from "./return-comparison";

export interface LandingView {
  alert: AlertView;
  spots?: SpotsView;
  comparison?: Comparison;
  performers: Performer[];
  pricing: PricingView;
}
