import { type CopyOf, defineCopy } from "~/site/define-copy";

export const closingCopy = defineCopy("video-sales.closing", {
  nl: {
    heading: "De volgende melding komt eraan. Lees jij mee?",
    prices: ["{monthly} per maand, {monthlyVat}", "{lifetime} voor levenslang, {lifetimeVat}"],
  },
});

export type ClosingCopy = CopyOf<typeof closingCopy>;
