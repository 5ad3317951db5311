import { type CopyOf, defineCopy } from "~/site/define-copy";

export const signalsHeroCopy = defineCopy("signals", {
  en: {
    meta: {
      title: "Trade signals from Capitol Hill | {product}",
      description:
        "Every stock trade that US politicians disclose, read for you and sent as one clear signal.",
    },
    hero: {
      eyebrow: "Your invitation",
      heading: "They file the trade.",
      accent: "You get the signal.",
      intro:
        "Members of Congress must disclose the shares they buy and sell. We read every filing and send you what matters on a single card. You decide, at your own broker.",
      button: "Choose your plan",
      sample: "See a sample signal",
      assurance: "Public filings only · No financial advice · You can lose the money you invest",
      tab: "In every signal",
      contents: [
        { title: "Who traded", text: "The politician and the account." },
        { title: "What, and how much", text: "Ticker, instrument and amount." },
        { title: "When", text: "The trade and its disclosure." },
        { title: "What happened next", text: "The share against the S&P 500." },
      ],
    },
  },
});

export type SignalsHeroCopy = CopyOf<typeof signalsHeroCopy>["hero"];
