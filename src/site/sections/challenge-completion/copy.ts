import { type CopyOf, defineCopy } from "~/site/define-copy";

export const completionCopy = defineCopy("challenge-completion", {
  nl: {
    meta: {
      title: "Je deelname aan De Insider Challenge | {product}",
      description:
        "Bekijk je loten voor De Insider Challenge en deel je persoonlijke link met vrienden.",
    },
    title: "De Insider Challenge",
    entered: {
      eyebrow: "Challenge voltooid",
      heading: "Je lot zit in de pot",
      text: "Je maakt deze maand kans op {prize} en levenslange toegang. De winnaar krijgt een e-mail.",
      progress: "100% voltooid",
    },
    sent: "Je deelname is verstuurd",
    notEntered: {
      eyebrow: "Nog niet afgerond",
      heading: "Speel eerst de Challenge",
      text: "In deze browser is de Challenge van deze maand nog niet afgerond. Meedoen is gratis en je maakt kans op {prize}.",
      action: "Start de Challenge",
      progress: "0% voltooid",
    },
    share: {
      heading: "Pak 200% meer kans",
      text: "Elke vriend die deze maand via jouw link meedoet, levert je een extra lot op. Maximaal twee.",
      link: "Jouw persoonlijke link",
      copy: "Kopieer",
      copied: "Link gekopieerd",
      copyByHand: "De link is geselecteerd. Kopieer hem zelf.",
      whatsApp: "Deel via WhatsApp",
      share: "Deel op een andere manier",
      message:
        "Raad jij wat Amerikaanse politici met hun aandelen verdienden? Doe gratis mee met De Insider Challenge en maak kans op {prize}. Via mijn link krijg ik een extra lot:",
      tickets: { own: "Jouw lot", friend: "Vriend {n}", earned: "Binnen", open: "Nog open" },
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

export type CompletionCopy = Omit<CopyOf<typeof completionCopy>, "meta">;
export type ShareCopy = CompletionCopy["share"];
