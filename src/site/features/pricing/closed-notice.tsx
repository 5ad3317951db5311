import type { ReactNode } from "react";
import { currentOffer, spotsLeft } from "~/domain/catalogue/offers";
import { marketOf } from "~/domain/site/page";
import { spotsCopy } from "~/site/features/spots/copy";
import type { PageSource } from "~/site/page-source";
import { pricingCopy } from "./copy";

/** What stands in the place of prices when none of them can be paid. */
export interface ClosedView {
  heading: string;
  text?: string;
  link?: { href: string; label: string };
}

/** A full month offers the waiting list. Undefined while there are spots. */
export function loadSoldOut(page: PageSource): ClosedView | undefined {
  if (spotsLeft(page.shop) !== 0) return undefined;
  const { full, fullText, waitingList } = page.copy(spotsCopy);
  const href = page.linkTo("waiting-list");
  return { heading: full, text: fullText, link: href ? { href, label: waitingList } : undefined };
}

export function loadClosed(page: PageSource): ClosedView {
  return loadSoldOut(page) ?? { heading: page.copy(pricingCopy).closed };
}

/** The way to the prices on the home page, if that sells anything now. */
export function pricesAtHome(page: PageSource): string | undefined {
  const home = page.context.site.find(page.linkTo("home") ?? "");
  if (!home?.sells.some((plan) => !currentOffer(page.shop, marketOf(home), plan).closed))
    return undefined;
  return home.pricesAt && `${home.path}#${home.pricesAt}`;
}

export function ClosedNotice({
  closed: { heading, text, link },
  className,
}: {
  closed: ClosedView;
  className: string;
}): ReactNode {
  return (
    <div className={className}>
      <p className="heading-3">{heading}</p>
      {text && <p className="mt-2 text-muted">{text}</p>}
      {link && (
        <a href={link.href} className="button button-primary mt-6 w-full">
          {link.label}
        </a>
      )}
    </div>
  );
}
