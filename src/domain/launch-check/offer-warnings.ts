import { providerOf } from "~/domain/catalogue/checkout-link";
import type { Offer } from "~/domain/catalogue/offers";
import { currentOffer, nextPrice } from "~/domain/catalogue/offers";
import type { PlanId } from "~/domain/catalogue/plans";
import type { ExamplePrice } from "~/domain/settings/plans";
import type { Page } from "~/domain/site/page";
import { marketOf, planAt } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { formatMoney } from "~/domain/text/format";
import { languages } from "~/domain/text/language";
import type { Finding, PriceConflict } from "./finding";
import { listed, prompt } from "./finding";
import type { SoldPlan } from "./pages";
import { hasEnded, nameOf, pathsOf, soldPlans, withoutRepeats } from "./pages";

const euros = (cents: number): string => formatMoney(cents, "en");

/** The plans that some visitor can be led to, which includes a trial that only a few are shown. */
function offeredPlans(site: Site, now: number): (SoldPlan & { offer: Offer })[] {
  const pages = site.pages.map((page): Page => {
    const hasTrial = page.offersTrial && site.settings.markets[marketOf(page)].plans.trial.checkout;
    return hasTrial ? { ...page, sells: [...page.sells, "trial"] } : page;
  });
  return soldPlans({ ...site, pages })
    .map((sold) => {
      // A plan whose link is still missing is a blocker, but its price can be judged already.
      const offer = currentOffer({ settings: site.settings, now }, sold.market, sold.id);
      return { ...sold, offer };
    })
    .filter(({ plan, offer }) => !offer.closed || !hasEnded(plan, now));
}

/** Our examples that a plan shows or charges, now or after its deadline. */
function liveExamples({ plan }: SoldPlan, now: number): ExamplePrice[] {
  const isShown = {
    price: !hasEnded(plan, now),
    was: !hasEnded(plan, now) && plan.wasSource !== undefined && (plan.was ?? 0) > plan.price,
    next: plan.endsAt !== undefined && nextPrice(plan) !== undefined,
  };
  return plan.examples.filter((key) => isShown[key]);
}

/** An example after a deadline is always named, and any other once the operator has changed a price. */
export function examplePrices(site: Site, now: number): Finding[] {
  const isChanged = Object.values(site.settings.markets).some(({ plans }) =>
    Object.values(plans).some((plan) =>
      (["price", "was", "next"] as const).some((key) => plan[key] && !plan.examples.includes(key)),
    ),
  );
  const left = offeredPlans(site, now).flatMap((sold) =>
    liveExamples(sold, now)
      .filter((name) => isChanged || name === "next")
      .map((name) => ({ key: `${sold.key}.${name}`, price: euros(sold.plan[name] ?? 0) })),
  );
  if (left.length === 0) return [];
  return [
    {
      topic: "examplePrices",
      message: `These prices are still our examples, and visitors see them as yours: ${listed(left.map(({ key, price }) => `${key} (${price})`))}. Write down each one, also where it is right.`,
      set: Object.fromEntries(
        left.map(({ key, price }) => [key, prompt(`the price, now ${price}`)]),
      ),
    },
  ];
}

const comparisons = {
  notCheaper: { holds: (price: number, other: number) => price >= other, says: "no cheaper" },
  notDearer: { holds: (price: number, other: number) => price <= other, says: "no dearer" },
};

const conflicts: [plan: PlanId, conflict: keyof typeof comparisons, other: PlanId][] = [
  ["holiday", "notCheaper", "lifetime"],
  ["lifetime", "notDearer", "monthly"],
  ["holiday", "notDearer", "monthly"],
];

function priceConflict(conflict: PriceConflict, keys: string[], message: string): Finding {
  return { topic: "priceConflict", message, set: {}, keys, conflict };
}

export function contradictoryPrices(site: Site, now: number): Finding[] {
  const offered = offeredPlans(site, now);
  return offered.flatMap(({ market, id, key, plan, offer }) => {
    const priceOf = (other: PlanId): number | undefined =>
      offered.find((sold) => sold.market === market && sold.id === other)?.offer.price;
    const between = conflicts.flatMap(([one, conflict, other]) => {
      const [price, { holds, says }] = [priceOf(other), comparisons[conflict]];
      if (one !== id || price === undefined || !holds(offer.price, price)) return [];
      return priceConflict(
        conflict,
        [`${key}.price`, `markets.${market}.plans.${other}.price`],
        `In the ${market} market, ${id} (${euros(offer.price)}) is ${says} than ${other} (${euros(price)}). Check ${key}.price.`,
      );
    });
    if (hasEnded(plan, now)) return between;
    const [next, lifetime] = [
      plan.endsAt === undefined ? undefined : nextPrice(plan),
      priceOf("lifetime"),
    ];
    return [
      ...between,
      next !== undefined &&
        next <= plan.price &&
        priceConflict(
          "nextNotHigher",
          [`${key}.next`, `${key}.price`],
          `${key}.next (${euros(next)}) is not above its price (${euros(plan.price)}), so the countdown hurries visitors for nothing.`,
        ),
      plan.wasSource !== undefined &&
        plan.was !== undefined &&
        plan.was <= plan.price &&
        priceConflict(
          "formerNotHigher",
          [`${key}.was`, `${key}.price`],
          `${key}.was (${euros(plan.was)}) is not above its price (${euros(plan.price)}), so it is left off.`,
        ),
      id === "holiday" &&
        offer.former &&
        lifetime !== undefined &&
        offer.former.price > lifetime &&
        priceConflict(
          "formerAboveLifetime",
          [`${key}.was`, `markets.${market}.plans.lifetime.price`],
          `${key}.was calls ${euros(offer.former.price)} the normal price, while lifetime is on sale for ${euros(lifetime)}.`,
        ),
    ].filter((finding) => typeof finding === "object");
  });
}

export function unkeptTrials(site: Site): Finding[] {
  return languages.flatMap((market) => {
    const pages = pathsOf(
      site.pages.filter((page) => page.pitchesTrial && marketOf(page) === market),
    );
    const { enabled, checkout } = site.settings.markets[market].plans.trial;
    if (pages.length === 0 || checkout || !enabled) return [];
    return {
      topic: "trial",
      message: `The ${market} market has no checkout link for the trial, so it is not promised on ${listed(pages)}.`,
      set: {
        [`markets.${market}.plans.trial.checkout`]: prompt(
          `the checkout link for trial (${market})`,
        ),
      },
      pages,
    };
  });
}

export function nextPagesOff(site: Site): Finding[] {
  const stranded = site.pages.filter(
    ({ form }) => form?.next && !planAt(form.next.path) && !site.find(form.next.path),
  );
  return [...new Set(stranded.map(({ form }) => form?.next?.path))].map((path) => {
    const leading = stranded.filter(({ form }) => form?.next?.path === path);
    const [pages, places] = [pathsOf(leading), withoutRepeats(leading).map(nameOf)];
    const message = `${path} is switched off, so a signup on ${listed(places)} ends in a thank-you. Check that your ads and texts promise nothing more, or take it out of pagesOff.`;
    return { topic: "nextPageOff", message, set: {}, keys: [`pagesOff.${path}`], pages };
  });
}

export function idleAffiliateTag(site: Site, now: number): Finding[] {
  const { settings, pages } = site;
  if (!settings.checkout.affiliateTag || !pages.some(({ affiliate }) => affiliate)) return [];
  const keys = offeredPlans(site, now).flatMap(({ key, plan }) =>
    (["checkout", "paypal", "nextCheckout", "nextPaypal"] as const)
      .filter((name) => plan[name] && providerOf(new URL(plan[name]), settings) !== "whop")
      .map((name) => `${key}.${name}`),
  );
  if (keys.length === 0) return [];
  const message = `Only a Whop link takes checkout.affiliateTag, so your affiliate is not credited for sales through ${listed(keys)}.`;
  return [{ topic: "affiliate", message, set: {}, keys }];
}
