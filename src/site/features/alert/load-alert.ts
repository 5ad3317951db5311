import { isShown } from "~/domain/catalogue/claims";
import { formatDate, formatMoney } from "~/domain/text/format";
import { wordingOf } from "~/site/define-copy";
import type { PageSource } from "~/site/page-source";
import type { AlertView, PricePoint } from "./alert-card";
import { alertCopy } from "./copy";

/** Who made the trade. A name is a claim too, so a live page needs a source for it. */
export function traderOf({ language, settings }: PageSource): string {
  const { source, case1 } = settings.challenge;
  const name = isShown(source, settings) ? case1.name : undefined;
  return name ?? wordingOf(alertCopy, language, settings).who;
}

/** The sample alert. Its two prices are those of the challenge's first case. */
export function loadAlert(page: PageSource): AlertView {
  const { source, case1 } = page.settings.challenge;
  const copy = page.copy(alertCopy, { who: traderOf(page) });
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
