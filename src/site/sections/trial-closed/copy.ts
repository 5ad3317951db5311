import { defineCopy } from "~/site/define-copy";

export const trialClosedCopy = defineCopy("trial-closed", {
  nl: {
    eyebrow: "Proefperiode",
    heading: "Deze proefperiode is gesloten",
    text: "Starten kan op dit moment niet. Ben je al begonnen, dan verandert er niets.",
    shortTrial: "Probeer 7 dagen gratis",
    prices: "Bekijk de actuele prijzen",
  },
});
