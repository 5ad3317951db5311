import { type CopyOf, defineCopy } from "~/site/define-copy";

export const challengeCopy = defineCopy("challenge", {
  nl: {
    meta: {
      title: "De Insider Challenge | {product}",
      description:
        "Raad wat twee Amerikaanse politici met hun aandelen verdienden en maak kans op {prize}. Meedoen is gratis.",
    },
    title: "De Insider Challenge",
    progress: "{n}% voltooid",
    tagline: "{product} Presenteert",
    intro: "Raad wat twee politici verdienden en maak kans op {prize}.",
    prize: {
      label: "De prijs van deze maand",
      amount: "{prize}",
      extra: "plus levenslang gratis toegang tot de app, ter waarde van {lifetime}",
      places: "Slechts {places} plekken deze maand",
    },
    steps: [
      { title: "Open twee dossiers", text: "Twee transacties uit Washington. Jij schat de winst." },
      { title: "Kies de beste belegger", text: "Een legende, een topman of een politicus?" },
      { title: "Loot mee", text: "Gratis, en je score telt niet mee voor je kans." },
    ],
    full: {
      intro: "De Challenge zit deze maand vol. Zet je op de wachtlijst voor de volgende ronde.",
      submit: "Zet mij op de wachtlijst",
    },
    lastPlace: "Nog één plek deze maand",
    terms: "Lees de actievoorwaarden",
    withoutScripts:
      "Je aanmelding telt. Voor de quiz zelf heb je JavaScript nodig. Dit is je persoonlijke link voor vrienden:",
    form: {
      name: "Voor- en achternaam",
      submit: "Start de Challenge",
      waiting: {
        title: "Je staat op de wachtlijst",
        description:
          "De Challenge zit deze maand vol. Op de eerste van de maand begint een nieuwe ronde.",
      },
      errors: { name_required: "Dit veld is verplicht", email_required: "Dit veld is verplicht" },
      success: { title: "Bedankt voor je aanmelding!", description: "Je Challenge begint zo..." },
    },
    friends: {
      toggle: "Nodig 2 vrienden uit: 200% meer kans",
      explanation:
        "Elke vriend die meedoet, levert je een extra lot op. Wij mailen ze niet: na de quiz krijg je een link om zelf te delen.",
      name: "Naam vriend {n}",
      email: "E-mailadres vriend {n}",
    },
  },
});

export type ChallengeCopy = Omit<
  CopyOf<typeof challengeCopy>,
  "meta" | "form" | "friends" | "full" | "lastPlace"
>;

export const facebookFormCopy = defineCopy("challenge-fb", {
  nl: {
    failure: { title: "Error", description: "Failed to trigger the webhook. Please try again." },
  },
});
