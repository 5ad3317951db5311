import { defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const membershipBar = defineCopy("landing.sticky", {
  nl: { price: "{monthly} per maand", assurance: "30 dagen geld terug", button: "Word lid" },
});

export const lifetimeBar = defineCopy("lifetime-offer.sticky", {
  nl: {
    titles: ["Levenslang voor {lifetime}"],
    details: ["In plaats van {monthly} per maand", "30 dagen geld terug"],
    button: "Word lid",
  },
});

export const holidayBar = defineCopy(
  "holiday-offer.sticky",
  {
    nl: {
      titles: ["{saving} euro korting nog beschikbaar", "Levenslang voor {holiday}"],
      details: ["{perDay} euro per dag in het eerste jaar"],
      button: "Stap in",
    },
  },
  holidayValues,
);
