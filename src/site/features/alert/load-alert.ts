import { isShown } from "~/domain/catalogue/claims";
import { formatDate, formatMoney } from "~/domain/text/format";
import type { PageSource } from "~/site/page-source";
import type { AlertView, PricePoint } from "./alert-card";
import { alertCopy } from "./copy";

/** The sample alert. Its two prices are those of the challenge's first case. */
export function loadAlert(page: PageSource): AlertView {
  const { source, case1 } = page.settings.challenge;
  const copy = page.copy(alertCopy);
  if (!isShown(source, page.settings)) return { copy };

  const point = (time: number, cents: number): PricePoint => ({
    cents,
    date: formatDate(time, page.language, "short"),
    price: formatMoney(cents, page.language, "USD"),
  });
  return {
    copy,
    prices: [point(case1.boughtOn, case1.buyPrice), point(case1.endedOn, case1.endPrice)],
    footnote: page.footnotes.cite(source),
  };
}
