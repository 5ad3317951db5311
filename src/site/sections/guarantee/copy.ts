import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const lifetimeGuarantee = defineCopy("lifetime-offer.guarantee", {
  nl: {
    eyebrow: "Garantie",
    heading: "Levenslang is lang. Kijk het eerst een maand aan.",
    steps: [
      { when: "Vandaag", text: "Je betaalt één keer en krijgt je toegang per e-mail." },
      { when: "30 dagen lang", text: "Je probeert alles uit. Niets voor jou? Eén mail volstaat." },
      { when: "Binnen 48 uur", text: "Na je bericht storten we het hele bedrag terug." },
    ],
  },
});

export type GuaranteeCopy = CopyOf<typeof lifetimeGuarantee>;

export const holidayGuarantee = defineCopy<GuaranteeCopy>(
  "holiday-offer.guarantee",
  {
    nl: {
      eyebrow: "Garantie",
      heading: "Annuleren kan, ook na vertrek",
      steps: [
        { when: "Vandaag", text: "Je stapt in en krijgt je toegang per e-mail." },
        { when: "30 dagen lang", text: "Je kijkt rustig rond. Niets voor jou? Eén mail volstaat." },
        { when: "Binnen 48 uur", text: "Na je bericht storten we het hele bedrag terug." },
      ],
    },
  },
  holidayValues,
);
