import { claimIds, formatClaim } from "~/domain/catalogue/claims";
import { tradeFigures } from "~/domain/settings/challenge";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { type Finding, listed, prompt } from "./finding";
import { pathsOf } from "./pages";
import { typedFigureWarnings } from "./typed-figures";

interface GainPromise {
  key: string;
  wording: string;
  isOn: (section: Page["sections"][number]) => boolean;
}

/** The built-in texts that promise a gain, which nobody who sells alerts can. */
export const gainPromises: readonly GainPromise[] = [
  {
    key: "nl.capture-proof.form.submit",
    wording: "Start met winnen op de markt",
    isOn: ({ pitch }) => pitch === "proof",
  },
  {
    key: "nl.lead-popup.form.submit",
    wording: "Start met winnen op de markt",
    isOn: ({ type, pitch }) => pitch === "popup" || type === "signup",
  },
];

function promisedGains({ pages, settings }: Site): Finding[] {
  return gainPromises.flatMap(({ key, wording, isOn }) => {
    const says = (section: Page["sections"][number]): boolean =>
      (section.texts?.[key.slice("nl.".length)] ?? settings.texts[key] ?? wording) === wording;
    const paths = pathsOf(
      pages.filter((page) => page.sections.some((section) => isOn(section) && says(section))),
    );
    if (paths.length === 0) return [];
    return {
      topic: "gainPromise",
      message: `The button "${wording}" on ${listed(paths)} promises a gain, while a visitor can lose money. Replace the text.`,
      set: { [`texts.${key}`]: "Kijk mee met Washington" },
      pages: paths,
    };
  });
}

function exampleFigures({ settings: { claims } }: Site): Finding | undefined {
  const left = claimIds.filter((id) => claims[id].source !== undefined && claims[id].isExample);
  if (left.length === 0) return undefined;
  const names = left.map((id) => `${id} (${formatClaim(id, claims[id].value, "en")})`);
  return {
    topic: "exampleFigures",
    message: `These claims have your source but still our example figure: ${listed(names)}. Write the figure that the source gives, even if it is the same.`,
    set: Object.fromEntries(left.map((id) => [`claims.${id}.value`, prompt("the true figure")])),
  };
}

function halfReplacedTrades({ settings: { challenge } }: Site): Finding[] {
  return (["case1", "case2"] as const).flatMap((id) => {
    const { name, examples } = challenge[id];
    // A corrected profit alone does not make it another trade.
    const isOwn = name || tradeFigures.some((key) => key !== "profit" && !examples.includes(key));
    if (!challenge.source || !isOwn || examples.length === 0) return [];
    const keys = examples.map((key) => `challenge.${id}.${key}`);
    return {
      topic: "exampleFigures",
      message: `challenge.${id} is your trade, but still has our example for ${listed(examples)}. Write what the source gives, even if it is the same.`,
      set: Object.fromEntries(keys.map((key) => [key, prompt("what the source gives")])),
    };
  });
}

function unsourcedBadge({ pages, settings: { claims, texts } }: Site): Finding | undefined {
  const isSettled = claims.mostPopular.source ?? texts["en.signals.pricing.plans.monthly.badge"];
  if (isSettled !== undefined || !pages.some((page) => page.gated)) return undefined;
  return {
    topic: "claims",
    message:
      '"Most Popular" has no source, so it is left off the monthly plan on /marketing. Give one only if that plan really sells best.',
    set: { "claims.mostPopular.source": prompt("the sales that show it") },
  };
}

/** What the words and figures on the pages claim without the settings behind them. */
export function wordingWarnings(site: Site): Finding[] {
  return [
    promisedGains,
    typedFigureWarnings,
    exampleFigures,
    halfReplacedTrades,
    unsourcedBadge,
  ].flatMap((check) => check(site) ?? []);
}
