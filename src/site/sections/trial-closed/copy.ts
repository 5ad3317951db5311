import { defineCopy } from "~/site/define-copy";

export const trialClosedCopy = defineCopy("trial-closed", {
  nl: {
    eyebrow: "Proefperiode",
    heading: "Deze proefperiode is gesloten",
    text: "Je kunt haar op dit moment niet starten. Ben je al begonnen, dan verandert er niets.",
    shortTrial: "Probeer 7 dagen gratis",
    prices: "Bekijk de actuele prijzen",
  },
});
