import { type CopyOf, defineCopy } from "~/site/define-copy";

export const planPickerCopy = defineCopy("plan-picker", {
  nl: {
    meta: {
      title: "Kies je lidmaatschap | {product}",
      description:
        "Word lid van {product} en krijg een alert zodra een Amerikaanse politicus een aandelentransactie meldt.",
    },
    heading: "Elke melding",
    accent: "in je broekzak.",
    intro: "Zie wat Amerikaanse politici kopen en verkopen.",
    picker: {
      heading: "Lid worden",
      legend: "Kies je lidmaatschap",
      monthlyButton: "Start voor {monthly} per maand",
      lifetimeButton: "Start voor eenmalig {lifetime}",
    },
    included: {
      heading: "Dit zit er altijd bij",
      items: {
        alerts: {
          heading: "Alerts",
          when: "bij elke melding",
          text: "Wie kocht of verkocht wat, en voor hoeveel.",
        },
        analyses: {
          heading: "Analyses",
          when: "elke week",
          text: "Wat er opviel, uitgelegd in gewone taal.",
        },
        community: {
          heading: "Community",
          when: "altijd open",
          text: "Overleg met leden, handel bij je eigen broker.",
        },
      },
    },
    contact: { question: "Eerst nog iets vragen?", link: "Neem contact op" },
  },
});

export type PlanPickerCopy = CopyOf<typeof planPickerCopy>;
