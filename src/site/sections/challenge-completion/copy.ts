import { type CopyOf, defineCopy } from "~/site/define-copy";

export const completionCopy = defineCopy("challenge-completion", {
  nl: {
    meta: {
      title: "Je deelname aan De Insider Challenge | {product}",
      description:
        "Bekijk je loten voor De Insider Challenge en deel je persoonlijke link met vrienden.",
    },
    trial: {
      heading: "Het volgende dossier als eerste zien?",
      text: "Krijg een alert zodra een politicus een transactie meldt.",
      action: "Probeer 7 dagen gratis",
      renewal: "Daarna {trial} per maand {trialVat}.",
    },
    terms: "Lees de actievoorwaarden",
  },
});

export type CompletionCopy = Omit<CopyOf<typeof completionCopy>, "meta" | "trial">;
