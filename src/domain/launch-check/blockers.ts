import { nextPrice } from "~/domain/catalogue/offers";
import { placeholderCompany } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import { type Finding, listed, prompt } from "./finding";
import { challengePages, hasEnded, type SoldPlan, soldPlans } from "./pages";

const exampleHost = /(^|\.)example\.(com|net|org|nl)$/i;

export function isRealAddress(address: string | undefined): boolean {
  return address !== undefined && !exampleHost.test(new URL(address).hostname);
}

function publicAddress({ settings: { publicUrl } }: Site): Finding | undefined {
  if (isRealAddress(publicUrl)) return undefined;
  return {
    topic: "publicUrl",
    message: "The site has no public address of its own. Share links and search engines need one.",
    set: { publicUrl: prompt("the address of your site, starting with https://www") },
  };
}

const companyDetails = {
  name: "the legal name of your company",
  address: "its street, number, postcode and town",
  registration: "its Chamber of Commerce (KvK) number",
  vatNumber: "its VAT number",
  representative: "the name of its director or owner",
} as const;

function company(site: Site): Finding | undefined {
  const left = (Object.keys(companyDetails) as (keyof typeof companyDetails)[]).filter(
    (detail) => site.settings.company[detail] === placeholderCompany[detail],
  );
  if (left.length === 0) return undefined;
  return {
    topic: "company",
    message: "Company details are still placeholders. Buyers must be able to see who sells.",
    set: Object.fromEntries(
      left.map((detail) => [`company.${detail}`, prompt(companyDetails[detail])]),
    ),
  };
}

function supportAddress({ settings: { company } }: Site): Finding | undefined {
  if (!exampleHost.test(company.supportEmail.replace(/^.*@/, ""))) return undefined;
  return {
    topic: "support",
    message: `The support address is an example (${company.supportEmail}), so customers cannot reach you.`,
    set: { "company.supportEmail": prompt("the e-mail address for questions") },
  };
}

/** A link is needed for the present price until its deadline, and for the price that follows. */
function missingLinks({ market, id, key, plan }: SoldPlan, now: number): [string, string][] {
  const missing: [string, string][] = [];
  if (!hasEnded(plan, now) && !isRealAddress(plan.checkout)) {
    missing.push([`${key}.checkout`, prompt(`the checkout link for ${id} (${market})`)]);
  }
  if (
    plan.endsAt !== undefined &&
    nextPrice(plan) !== undefined &&
    !isRealAddress(plan.nextCheckout)
  ) {
    missing.push([`${key}.nextCheckout`, prompt("the link for the price after the deadline")]);
  }
  return missing;
}

function checkoutLinks(site: Site, now: number): Finding[] {
  const unlinked = soldPlans(site).filter((sold) => missingLinks(sold, now).length > 0);
  // Plans that are sold on the same pages make one finding.
  const byPages = new Map(unlinked.map((sold) => [sold.places.join(), sold]));
  return [...byPages].map(([samePages, { market, pages, places }]): Finding => {
    const plans = unlinked.filter((sold) => sold.places.join() === samePages);
    const names = listed(plans.map(({ id }) => id));
    const optional = plans.filter(({ id }) => id !== "monthly");
    const plansOff = optional.map(({ key }) => [`${key}.enabled`, false]);
    return {
      topic: "checkout",
      message: `A checkout link is missing for ${names} in the ${market} market, so nobody could pay on ${listed(places)}.`,
      set: Object.fromEntries(plans.flatMap((sold) => missingLinks(sold, now))),
      pages,
      // The Dutch market carries the campaign pages too, which may be ready.
      switchOff: market === "nl" ? { pagesOff: pages } : { [`markets.${market}.enabled`]: false },
      switchOffPlans: optional.length > 0 ? Object.fromEntries(plansOff) : undefined,
    };
  });
}

function quizSource(site: Site): Finding | undefined {
  const pages = challengePages(site);
  if (pages.length === 0 || site.settings.challenge.source !== undefined) return undefined;
  return {
    topic: "quizSource",
    message:
      "The quiz states trades and returns without a source. Verify its figures (challenge.case1, challenge.case2, claims.return2024 and claims.market2024), and that the politician has had the highest return of its three investors since 2014. Then say where they come from.",
    set: { "challenge.source": prompt("where a reader can verify the figures") },
    pages,
    switchOff: { pagesOff: pages },
  };
}

export function blockers(site: Site, now: number): Finding[] {
  return [publicAddress, company, supportAddress, checkoutLinks, quizSource].flatMap(
    (check) => check(site, now) ?? [],
  );
}
