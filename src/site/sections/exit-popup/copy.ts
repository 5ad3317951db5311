import { type CopyOf, defineCopy } from "~/site/define-copy";

export const exitPopupCopy = defineCopy("landing.exitPopup", {
  nl: {
    eyebrow: "Voor je gaat",
    heading: "Stap nu in en houd deze prijs",
    prices: [
      { label: "Nu", price: "{monthly}", detail: "per maand, {monthlyVat}" },
      { label: "Straks", price: "{monthlyNext}", detail: "voor nieuwe leden" },
    ],
    text: "Kijk 30 dagen mee met Washington. Bevalt het niet, dan krijg je je lidmaatschapsgeld terug.",
    button: "Bekijk het aanbod",
  },
});

export type ExitPopupCopy = CopyOf<typeof exitPopupCopy>;
