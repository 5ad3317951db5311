import { type CopyOf, defineCopy } from "~/site/define-copy";

export const questionnaireCopy = defineCopy("questionnaire", {
  nl: {
    meta: {
      title: "Vijf vragen, 30 dagen gratis | {product}",
      description:
        "Vertel ons in vijf korte vragen hoe jij belegt en probeer {product} 30 dagen gratis.",
    },
    title: "Vijf vragen, 30 dagen gratis",
    headline: "",
    progress: "{n} van {total} klaar",
    finished: {
      eyebrow: "Welkom terug",
      heading: "Je hebt alle vragen al beantwoord",
      text: "Je 30 gratis dagen staan voor je klaar.",
      action: "Ga verder",
    },
    withoutScripts: "Voor de vragen heb je JavaScript nodig. Meld je direct aan",
  },
});

export type QuestionnaireCopy = Omit<CopyOf<typeof questionnaireCopy>, "meta">;
