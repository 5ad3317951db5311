import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const lifetimeGrowthCopy = defineCopy("lifetime-offer.growth", {
  nl: {
    eyebrow: "Rente op rente",
    heading: "Wat tijd met {lifetime} had gedaan",
    intro:
      "Beleggen is een zaak van jaren. Zo was een even groot bedrag gegroeid bij een historisch rendement van {yearlyReturn} per jaar. Het is een terugblik, geen voorspelling, en het lidmaatschap zelf is geen belegging.",
    caption: "Rekenvoorbeeld, vóór kosten en belasting",
    moments: ["Inleg", "1 jaar", "2 jaar", "3 jaar"],
  },
});

export type GrowthCopy = CopyOf<typeof lifetimeGrowthCopy>;

export const holidayGrowthCopy = defineCopy(
  "holiday-offer.growth",
  {
    nl: {
      eyebrow: "Uitgeven of beleggen",
      heading: "Stel, je had {holidayPay} vakantiegeld",
      intro:
        "Zo had dat bedrag zich ontwikkeld bij een historisch rendement van {yearlyReturn} per jaar. Het is een terugblik, geen voorspelling: beleg alleen met geld dat je kunt missen.",
      caption: "Belegd, vóór kosten",
      moments: ["Inleg", "1 jaar", "2 jaar", "3 jaar"],
      spent: {
        heading: "Uitgegeven",
        amount: "{nothing}",
        text: "Een mooie zomer en een telefoon vol foto’s. Ook wat waard, maar het geld is op.",
      },
    },
  },
  holidayValues,
);

export type HolidayGrowthCopy = CopyOf<typeof holidayGrowthCopy>;
