import type { Translated } from "~/dashboard/shell/language";
import { tradeWords, type WordKind } from "~/domain/trades/trade-words";

/** Words that the pages know, and so show in each of their own languages. */
export const tradeSuggestions: Translated<Record<WordKind, readonly string[]>> = {
  nl: {
    type: ["Aankoop", "Verkoop", "Gedeeltelijke verkoop", "Ruil"],
    owner: ["Zelf", "Partner", "Gezamenlijk", "Kind"],
    position: ["Senaat", "Huis van Afgevaardigden"],
    asset: ["Aandelen", "Opties", "Callopties", "Putopties", "ETF", "Obligatie"],
  },
  en: {
    type: tradeWords("type"),
    owner: tradeWords("owner"),
    position: tradeWords("position"),
    asset: tradeWords("asset"),
  },
};
