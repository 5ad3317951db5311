import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const lifetimeHeroCopy = defineCopy("lifetime-offer", {
  nl: {
    meta: {
      title: "Levenslang lid voor één bedrag | {product}",
      description:
        "Betaal één keer en blijf alerts ontvangen over de aandelentransacties van Amerikaanse politici. Met 30 dagen geld-terug-garantie.",
    },
    hero: {
      eyebrow: "Levenslang lidmaatschap",
      heading: "Eén keer betalen.",
      headingAccent: "Altijd meekijken.",
      intros: [
        "Zie wat Amerikaanse politici kopen en verkopen. Niet voor {monthly} per maand, maar voor eenmalig {lifetime}.",
        "Zie wat Amerikaanse politici kopen en verkopen, voor eenmalig {lifetime}.",
      ],
      button: "Word levenslang lid",
      assurances: ["30 dagen geld terug", "Geen abonnement"],
    },
    closed: {
      eyebrow: "Levenslang lidmaatschap",
      heading: "Deze aanbieding",
      headingAccent: "is afgelopen.",
      intros: [
        "Levenslang lid worden kan nu niet. Op de hoofdpagina zie je wat er wel mogelijk is.",
      ],
      button: "Bekijk de actuele prijzen",
      assurances: ["Al levenslang lid? Dan verandert er niets."],
      stamp: "Gesloten",
    },
    deadlines: ["Loopt af op {lifetimeEndsOn}", "Deze prijs geldt nog"],
    receipt: {
      heading: "Per maand betalen",
      months: ["Januari", "Februari", "Maart", "April", "Mei", "Juni", "Juli", "Augustus"],
    },
    pass: {
      kind: "Ledenpas",
      validLabel: "Geldig",
      valid: "Levenslang",
      period: "eenmalig, {lifetimeVat}",
    },
  },
});

export type LifetimeHeroCopy = CopyOf<typeof lifetimeHeroCopy>;

export const holidayHeroCopy = defineCopy(
  "holiday-offer",
  {
    nl: {
      meta: {
        title: "De vakantiegeldactie | {product}",
        description:
          "Word met een deel van je vakantiegeld levenslang lid en zie wat Amerikaanse politici kopen en verkopen. Met 30 dagen geld-terug-garantie.",
      },
      hero: {
        eyebrow: "De vakantiegeldactie",
        heading: "De zomer gaat voorbij.",
        headingAccent: "Je toegang blijft.",
        intros: [
          "Zie levenslang wat Amerikaanse politici kopen en verkopen. Nu voor eenmalig {holiday} in plaats van {holidayFormer}.",
          "Zie levenslang wat Amerikaanse politici kopen en verkopen, voor eenmalig {holiday}.",
        ],
        button: "Word lid voor {holiday}",
        assurances: ["30 dagen geld terug", "Geen abonnement"],
      },
      closed: {
        eyebrow: "De vakantiegeldactie",
        heading: "Deze actie",
        headingAccent: "is afgelopen.",
        intros: ["De actieprijs geldt niet meer. Op de hoofdpagina zie je wat er nu mogelijk is."],
        button: "Bekijk de actuele prijzen",
        assurances: ["Al ingestapt? Dan houd je je toegang."],
        stamp: "Gesloten",
      },
    },
  },
  holidayValues,
);
