import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const lifetimeCall = defineCopy("lifetime-offer.finalCall", {
  nl: {
    heading: "Maak van je eerste betaling ook je laatste",
    text: "Eenmalig {lifetime}, {lifetimeVat}. Met 30 dagen geld-terug-garantie.",
    button: "Word levenslang lid",
  },
});

export type FinalCallCopy = CopyOf<typeof lifetimeCall>;

export const holidayCall = defineCopy<FinalCallCopy>(
  "holiday-offer.finalCall",
  {
    nl: {
      heading: "Houd iets over aan deze zomer",
      text: "Levenslang lid voor {holiday}, {holidayVat}. Met 30 dagen geld-terug-garantie.",
      button: "Word levenslang lid",
    },
  },
  holidayValues,
);
