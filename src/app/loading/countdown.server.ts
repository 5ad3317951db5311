import de from "~/content/de/countdown";
import en from "~/content/en/countdown";
import fr from "~/content/fr/countdown";
import nl from "~/content/nl/countdown";
import type { PlanView } from "~/domain/catalogue/offers";
import type { CountdownView } from "~/ui/countdown";
import type { PageSource } from "./page-source.server";

const secondsPerDay = 86_400;

/** A live funnel counts to the plan's deadline, if any. A preview counts `previewDays` from load. */
export function loadCountdown(
  page: PageSource,
  { endsAt }: PlanView,
  previewDays?: number,
): CountdownView | undefined {
  const units = page.copy("countdown", { nl, en, fr, de });
  if (endsAt !== undefined) {
    return {
      until: { endsAt },
      showsDays: endsAt - page.context.now > secondsPerDay * 1000,
      units,
    };
  }
  if (page.live || previewDays === undefined) return undefined;
  return { until: { seconds: previewDays * secondsPerDay }, showsDays: previewDays > 1, units };
}
