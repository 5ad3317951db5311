import { currentOffer, type Shop } from "~/domain/catalogue/offers";
import type { PlanId } from "~/domain/catalogue/plans";
import type { Settings } from "~/domain/settings/schema";
import { copyValues, placeholderStarts } from "~/domain/text/copy-values";
import type { Market } from "~/domain/text/language";
import { unfilledIn } from "~/domain/text/placeholder-problem";
import type { MailText } from "./mail";

/** These follow the reader, and the plan that the mail's link leads to. */
const ownMailPlaceholders = ["firstName", "plan", "planPrice", "trialDays"] as const;
export type OwnMailPlaceholder = (typeof ownMailPlaceholders)[number];

const known = new WeakMap<Settings, readonly string[]>();

/** A mail's own placeholders, and then those that every page has. */
export function mailPlaceholders(settings: Settings): readonly string[] {
  const names = known.get(settings) ?? [
    ...ownMailPlaceholders,
    ...Object.keys(
      copyValues({ settings, now: 0 }, { language: "nl" }, { included: "", excluded: "" }),
    ),
  ];
  known.set(settings, names);
  return names;
}

/** The first braces in a mail's text that a reader would get to see. */
export function unknownMailPlaceholder(
  text: string,
  settings: Settings,
): ReturnType<typeof unfilledIn> {
  return text.includes("{") ? unfilledIn(text, mailPlaceholders(settings)) : undefined;
}

/** A plan whose price the text quotes, but which cannot be bought. */
export function closedPlanIn(text: MailText, shop: Shop, market: Market): PlanId | undefined {
  const words = Object.values(text).join(" ");
  return [...placeholderStarts(shop.settings)].find(
    ([plan, start]) => words.includes(`{${start}}`) && currentOffer(shop, market, plan).closed,
  )?.[0];
}
