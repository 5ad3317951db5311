import type { DashboardLanguage } from "~/dashboard/shell/language";
import { labelOf } from "~/dashboard/shell/setting-names/setting-names";
import { claimIds } from "~/domain/catalogue/claims";
import { plansOf } from "~/domain/catalogue/market-plans";
import type { Settings } from "~/domain/settings/schema";
import { placeholderStarts } from "~/domain/text/copy-values";
import type { Market } from "~/domain/text/language";
import { editorScreenCopy } from "./copy";
import type { PlaceholderGroup } from "./messages";

/** The plans that a market sells, by the names that the settings screens give them. */
export function namedPlans(
  settings: Settings,
  market: Market,
  language: DashboardLanguage,
): { id: string; label: string }[] {
  return plansOf(settings, market)
    .filter(({ enabled }) => enabled)
    .map(({ id, name }) => ({
      id,
      label: name ?? labelOf(["markets", market, "plans", id], language) ?? id,
    }));
}

/** The placeholders that every text may use, named for the menu that inserts them. */
export function placeholderGroups(
  settings: Settings,
  market: Market,
  language: DashboardLanguage,
): PlaceholderGroup[] {
  const { planParts, claims, general, generalNames } = editorScreenCopy[language].placeholders;
  const named = (labels: Record<string, string>, start = ""): PlaceholderGroup["placeholders"] =>
    Object.entries(labels).map(([name, label]) => ({ name: start + name, label }));
  return [
    ...namedPlans(settings, market, language).map(({ id, label }) => ({
      label,
      placeholders: named(planParts, placeholderStarts(settings).get(id)),
    })),
    {
      label: claims,
      placeholders: claimIds.map((name) => ({
        name,
        label: labelOf(["claims", name], language) ?? name,
      })),
    },
    { label: general, placeholders: named(generalNames) },
  ];
}
