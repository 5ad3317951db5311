import { checkoutPath } from "~/domain/catalogue/plans";
import { useSite } from "~/ui/site-context";

export function useTrialLink(plan: "trial" | "trial-30"): string {
  return useSite().exported?.checkouts[plan] ?? checkoutPath(plan, "nl");
}
