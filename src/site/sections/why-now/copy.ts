import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const whyNowCopy = defineCopy(
  "holiday-offer.whyNow",
  {
    nl: {
      eyebrow: "Waarom nu",
      heading: "Eén keer per jaar heb je wat extra ruimte",
      intro: "Ga vooral op vakantie. Maar van een deel van dat geld kun je jaren plezier hebben.",
      reasons: [
        {
          figure: "{holidaySaving}",
          title: "Korting tijdens de actie",
          text: "Je betaalt {holiday} voor levenslange toegang. De normale prijs is {holidayFormer}.",
        },
        {
          figure: "1×",
          title: "Betalen, en dan ben je klaar",
          text: "Je rekent af nu het uitkomt. Je vaste lasten blijven de rest van het jaar zoals ze zijn.",
        },
        {
          figure: "{holidayPayback} mnd",
          title: "Daarna ben je goedkoper uit",
          text: "Zo lang duurt het ongeveer tot een abonnement van {trial} per maand evenveel heeft gekost.",
        },
      ],
    },
  },
  holidayValues,
);

export type WhyNowCopy = CopyOf<typeof whyNowCopy>;
