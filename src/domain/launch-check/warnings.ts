import { claimIds, formatClaim } from "~/domain/catalogue/claims";
import type { Settings } from "~/domain/settings/schema";
import { activeRows, isSwitchedOn } from "~/domain/site/page-switches";
import { pageRows } from "~/domain/site/routes";
import { formatDate, formatMoney, formatPercent } from "~/domain/text/format";
import { type Finding, listed, prompt } from "./finding";
import { challengePages, hasEnded, soldPlans } from "./pages";

/** Leaves room for rounded share prices, as a share of the profit. */
const profitTolerance = 0.01;

function unsourcedClaims({ claims }: Settings): Finding[] {
  const left = claimIds.filter((id) => claims[id].source === undefined);
  const [first] = left;
  if (!first) return [];
  const names = left.map((id) => `${id} (${formatClaim(id, claims[id].value, "en")})`);
  return [
    {
      topic: "claims",
      message: `Claims without a source are left off the live pages: ${listed(names)}. To show one, set the true figure and its source, as in this example.`,
      set: {
        [`claims.${first}.value`]: prompt("the true figure"),
        [`claims.${first}.source`]: prompt("where it comes from"),
      },
    },
  ];
}

function unsourcedFormerPrices(settings: Settings, now: number): Finding[] {
  const left = soldPlans(settings).filter(
    ({ plan }) => (plan.was ?? 0) > plan.price && !plan.wasSource && !hasEnded(plan, now),
  );
  if (left.length === 0) return [];
  const sources = left.map(({ key, plan }) => [
    `${key}.wasSource`,
    prompt(`when you charged ${formatMoney(plan.was ?? 0, "en")}`),
  ]);
  return [
    {
      topic: "formerPrices",
      message:
        "Former prices without a source are left off the live pages, with their discounts. Give one only for a price that you really charged.",
      set: Object.fromEntries(sources),
    },
  ];
}

function unsourcedTrades(settings: Settings): Finding[] {
  if (!activeRows(settings).some((row) => row.template === "signals")) return [];
  const left = settings.trades.filter(({ source }) => source === undefined);
  if (left.length === 0) return [];
  const tickers = listed(left.map(({ stock }) => stock.ticker));
  const message = `Trades without a source are left off /marketing: ${tickers}. Under trades, add a line "source:" to each, saying where it was disclosed.`;
  return [{ topic: "trades", message, set: {} }];
}

function passedDeadlines(settings: Settings, now: number): Finding[] {
  return soldPlans(settings)
    .filter(({ plan }) => hasEnded(plan, now))
    .map(({ market, id, key, plan: { endsAt = now, next } }) => {
      const effect =
        next === undefined ? "the offer is closed" : `it now costs ${formatMoney(next, "en")}`;
      const message = `The deadline of ${id} in the ${market} market passed on ${formatDate(endsAt, "en")}, so ${effect}. If that is not what you meant, change ${key}.endsAt.`;
      return { topic: "deadline", message, set: {} };
    });
}

function friendFields(settings: Settings): Finding[] {
  if (settings.challenge.friends !== "fields" || challengePages(settings).length === 0) return [];
  return [
    {
      topic: "friends",
      message:
        "The challenge offers extra chances for friends' e-mail addresses, which Dutch tell-a-friend rules do not allow. A personal share link asks for no addresses.",
      set: { "challenge.friends": "link" },
    },
  ];
}

function quizProfits(settings: Settings): Finding[] {
  if (challengePages(settings).length === 0) return [];
  const { challenge } = settings;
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

function privacyPages(settings: Settings): Finding[] {
  const withForms = activeRows(settings).filter((row) => row.form);
  return pageRows
    .filter((row) => row.template === "privacy" && !isSwitchedOn(row, settings))
    .flatMap(({ path, language }) => {
      const pages = withForms.filter((row) => row.language === language).map((row) => row.path);
      if (pages.length === 0) return [];
      const message = `${path} is switched off while forms still ask for personal data. Take it out of pagesOff.`;
      return { topic: "privacyOff", message, set: {}, switchOff: { pagesOff: pages } };
    });
}

function legalDrafts({ legal }: Settings): Finding[] {
  if (legal.reviewed) return [];
  return [
    {
      topic: "legal",
      message:
        'The privacy text, terms and prize terms are drafts. Have them reviewed, change what is needed ("wolf-funnel texts terms" finds the keys), and then say so.',
      set: { "legal.reviewed": true },
    },
  ];
}

const noWebhook: Finding = {
  topic: "webhook",
  message:
    'No webhook is set, so leads are only stored. Add the line WEBHOOK_URL= with your automation\'s address to the file .env, or export them with "wolf-funnel leads".',
  set: {},
};

export function warnings(settings: Settings, now: number, hasWebhookUrl: boolean): Finding[] {
  const checks = [
    unsourcedClaims,
    unsourcedFormerPrices,
    unsourcedTrades,
    passedDeadlines,
    friendFields,
    quizProfits,
    privacyPages,
    legalDrafts,
  ];
  const findings = checks.flatMap((check) => check(settings, now));
  return hasWebhookUrl || settings.destinations.length > 0 ? findings : [...findings, noWebhook];
}
