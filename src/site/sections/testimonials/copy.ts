import { defineCopy } from "~/site/define-copy";

/** The examples show the layout in a Dutch preview. Nobody said them. */
export const testimonialsCopy = defineCopy("testimonials", {
  nl: {
    eyebrow: "Ervaringen",
    heading: "Wat leden vertellen",
    exampleLabel: "Voorbeeld, geen echte ervaring",
    examples: [
      {
        quote: "Hier vertelt een lid in eigen woorden wat er veranderde sinds de eerste alert.",
        name: "Naam van een lid",
        detail: "Maandlid",
      },
      {
        quote: "Hier lees je hoe iemand de wekelijkse analyse gebruikt om zelf te beslissen.",
        name: "Naam van een lid",
        detail: "Levenslang lid",
      },
      {
        quote: "Hier komt het verhaal van een beginner die in de community de weg vond.",
        name: "Naam van een lid",
        detail: "Begonnen met een proefweek",
      },
    ],
  },
  en: {
    eyebrow: "Experiences",
    heading: "What members say",
    exampleLabel: "Example",
    examples: [],
  },
  fr: {
    eyebrow: "Témoignages",
    heading: "Ce qu’en disent nos membres",
    exampleLabel: "Exemple",
    examples: [],
  },
  de: {
    eyebrow: "Erfahrungen",
    heading: "Was Mitglieder sagen",
    exampleLabel: "Beispiel",
    examples: [],
  },
});
