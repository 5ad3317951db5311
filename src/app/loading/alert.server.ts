import de from "~/content/de/alert";
import en from "~/content/en/alert";
import fr from "~/content/fr/alert";
import nl from "~/content/nl/alert";
import { isShown } from "~/domain/catalogue/claims";
import { formatDate, formatMoney } from "~/domain/text/format";
import type { AlertView, PricePoint } from "~/ui/alert-card";
import type { PageSource } from "./page-source.server";

/** The sample alert. Its two prices are those of the challenge's first case. */
export function loadAlert(page: PageSource): AlertView {
  const { source, case1 } = page.settings.challenge;
  const copy = page.copy("alert", { nl, en, fr, de });
  if (!isShown(source, page.settings)) return { copy };
  const point = (time: number, cents: number): PricePoint => ({
    cents,
    date: formatDate(time, page.language, "short"),
    price: formatMoney(cents, page.language, "USD"),
  });
  return {
    copy,
    prices: [point(case1.boughtOn, case1.buyPrice), point(case1.endedOn, case1.endPrice)],
    footnote: source === undefined ? undefined : page.footnotes.numberOf(source),
  };
}
