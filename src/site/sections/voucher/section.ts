import { defineSection } from "~/site/define-section";
import { ticketCopy } from "~/site/features/holiday/copy";
import { pricingCopy } from "~/site/features/pricing/copy";
import { campaignDays, loadCountdown, loadPlan } from "~/site/features/pricing/load-pricing";
import { voucherCopy } from "./copy";
import { Voucher } from "./view";

export default defineSection({
  label: { nl: "Vakantievoucher", en: "Holiday voucher" },
  group: "offer",
  sells: () => ["holiday"],
  anchor: () => "offer",
  load(page) {
    const plan = loadPlan(page, "holiday");
    return (
      plan && {
        box: page.copy(voucherCopy),
        copy: page.copy(ticketCopy),
        pricing: page.copy(pricingCopy),
        plan,
        countdown: loadCountdown(page, plan, campaignDays.holiday),
      }
    );
  },
  View: Voucher,
});
