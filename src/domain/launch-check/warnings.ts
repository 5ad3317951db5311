import { claimIds, formatClaim } from "~/domain/catalogue/claims";
import { nextPrice } from "~/domain/catalogue/offers";
import type { Site } from "~/domain/site/site";
import { formatDate, formatMoney, formatPercent } from "~/domain/text/format";
import { type Finding, listed, prompt } from "./finding";
import {
  contradictoryPrices,
  examplePrices,
  idleAffiliateTag,
  nextPagesOff,
  unkeptTrials,
} from "./offer-warnings";
import { challengePages, hasEnded, pathsOf, soldPlans } from "./pages";
import { misfitPrices, unknownPlans, unlinkedPlans } from "./plan-warnings";
import { futureTrades, unsourcedTrades } from "./trade-warnings";
import { typedTrials } from "./typed-trials";
import { unplayableVideos } from "./videos";
import { wordingWarnings } from "./wording";

/** Leaves room for rounded share prices, as a share of the profit. */
const profitTolerance = 0.01;

function unsourcedClaims({ settings: { claims } }: Site): Finding | undefined {
  const left = claimIds.filter((id) => claims[id].source === undefined);
  const [first] = left;
  if (!first) return undefined;
  const names = left.map((id) => `${id} (${formatClaim(id, claims[id].value, "en")})`);
  return {
    topic: "claims",
    message: `Claims without a source are left off the live pages: ${listed(names)}. To show one, set the true figure and its source, as in this example.`,
    set: {
      [`claims.${first}.value`]: prompt("the true figure"),
      [`claims.${first}.source`]: prompt("where it comes from"),
    },
    keys: left.map((id) => `claims.${id}.source`),
  };
}

function unsourcedFormerPrices(site: Site, now: number): Finding | undefined {
  const left = soldPlans(site).filter(
    ({ plan }) => (plan.was ?? 0) > plan.price && !plan.wasSource && !hasEnded(plan, now),
  );
  if (left.length === 0) return undefined;
  const sources = left.map(({ key, plan }) => [
    `${key}.wasSource`,
    prompt(`when you charged ${formatMoney(plan.was ?? 0, "en")}`),
  ]);
  return {
    topic: "formerPrices",
    message:
      "Former prices without a source are left off the live pages, with their discounts. Give one only for a price that you really charged.",
    set: Object.fromEntries(sources),
  };
}

function passedDeadlines(site: Site, now: number): Finding[] {
  return soldPlans(site)
    .filter(({ plan }) => hasEnded(plan, now))
    .map(({ market, id, key, plan }) => {
      const [endsAt, next] = [plan.endsAt ?? now, nextPrice(plan)];
      const effect =
        next === undefined ? "the offer is closed" : `it now costs ${formatMoney(next, "en")}`;
      const message = `The deadline of ${id} in the ${market} market passed on ${formatDate(endsAt, "en")}, so ${effect}. If that is not what you meant, change ${key}.endsAt.`;
      return { topic: "deadline", message, set: {}, keys: [`${key}.endsAt`] };
    });
}

function friendFields(site: Site): Finding | undefined {
  if (site.settings.challenge.friends !== "fields" || challengePages(site).length === 0)
    return undefined;
  return {
    topic: "friends",
    message:
      "The challenge offers extra chances for friends' e-mail addresses, which Dutch tell-a-friend rules do not allow. A personal share link asks for no addresses.",
    set: { "challenge.friends": "link" },
  };
}

function quizProfits(site: Site): Finding[] {
  if (challengePages(site).length === 0) return [];
  const { challenge } = site.settings;
  const percent = (profit: number): string => formatPercent((profit * 100) / challenge.stake, "en");
  return (["case1", "case2"] as const).flatMap((id) => {
    const { buyPrice, endPrice, profit } = challenge[id];
    const computed = Math.round(challenge.stake * (endPrice / buyPrice - 1));
    if (Math.abs(computed - profit) <= profit * profitTolerance) return [];
    const amount = (computed / 100).toFixed(2).replace(".", ",");
    return {
      topic: "quizProfit",
      message: `In the quiz, ${id} states a profit of ${formatMoney(profit, "en")} (${percent(profit)}), but its share prices give ${formatMoney(computed, "en")} (${percent(computed)}). Correct buyPrice and endPrice, or the profit.`,
      set:
        computed > 0
          ? { [`challenge.${id}.profit`]: amount, [`challenge.${id}.bonusResult`]: amount }
          : { [`challenge.${id}.endPrice`]: prompt("the share price at the end") },
    };
  });
}

function privacyPages(site: Site): Finding[] {
  const withForms = site.pages.filter((page) => page.form);
  return site.allPages
    .filter((page) => page.role === "privacy" && !site.find(page.path))
    .flatMap(({ path, language }) => {
      const pages = pathsOf(withForms.filter((page) => page.language === language));
      if (pages.length === 0) return [];
      const message = `${path} is switched off while forms still ask for personal data. Take it out of pagesOff.`;
      const keys = [`pagesOff.${path}`];
      return { topic: "privacyOff", message, set: {}, keys, pages, switchOff: { pagesOff: pages } };
    });
}

function legalDrafts({ settings: { legal } }: Site): Finding | undefined {
  if (legal.reviewed) return undefined;
  return {
    topic: "legal",
    message:
      'The privacy text, terms and prize terms are drafts. Have them reviewed, change what is needed ("wolf-funnel texts terms" finds the keys), and then say so.',
    set: { "legal.reviewed": true },
  };
}

const noWebhook: Finding = {
  topic: "webhook",
  message:
    'No webhook is set, so leads are only stored. Add the line WEBHOOK_URL= with your automation\'s address to the file .env, or export them with "wolf-funnel leads".',
  set: {},
  keys: ["destinations"],
};

export function warnings(site: Site, now: number, hasWebhookUrl: boolean): Finding[] {
  const checks = [
    unsourcedClaims,
    wordingWarnings,
    unsourcedFormerPrices,
    unsourcedTrades,
    futureTrades,
    passedDeadlines,
    examplePrices,
    contradictoryPrices,
    misfitPrices,
    unlinkedPlans,
    unknownPlans,
    unkeptTrials,
    typedTrials,
    nextPagesOff,
    idleAffiliateTag,
    unplayableVideos,
    friendFields,
    quizProfits,
    privacyPages,
    legalDrafts,
  ];
  const findings = checks.flatMap((check) => check(site, now) ?? []);
  return hasWebhookUrl || site.settings.destinations.length > 0
    ? findings
    : [...findings, noWebhook];
}
