import { type CopyOf, defineCopy } from "~/site/define-copy";

export const sampleTradesCopy = defineCopy("signals", {
  en: {
    sample: {
      eyebrow: "From the file",
      heading: "This is what a signal looks like",
      intro: "Pages of paperwork, boiled down to the facts.",
    },
    card: {
      tab: "Signal {n} of {total}",
      example: "Fictional example",
      fields: {
        politician: "Politician",
        position: "Position",
        owner: "Owner",
        type: "Transaction type",
        amount: "Amount range",
        traded: "Traded",
        disclosed: "Disclosed",
      },
      delay: { none: "Same day", one: "1 day later", other: "{days} days later" },
      since: "Since the trade",
      market: "S&P 500",
      before: "Before Trade",
      after: "After Trade",
      scale: "The share price, with the day of the trade set at 100.",
      more: "Get More Signals",
    },
    weekly: {
      heading: "New signals are added weekly",
      text: "A filing can appear up to 45 days after the trade, so every signal shows both dates.",
    },
  },
});

export type SampleTradesCopy = CopyOf<typeof sampleTradesCopy>;

export type TradeCardCopy = SampleTradesCopy["card"];
