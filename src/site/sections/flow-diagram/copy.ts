import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const flowCopy = defineCopy(
  "holiday-offer.flow",
  {
    nl: {
      eyebrow: "De route",
      heading: "Van Washington tot op je strandstoel",
      steps: {
        calendar: {
          when: "Vertrek",
          title: "Een politicus handelt",
          text: "Een lid van het Congres koopt of verkoopt aandelen.",
        },
        filing: {
          when: "Binnen 45 dagen",
          title: "De melding verschijnt",
          text: "Openbaar en verplicht. Wij houden de registers bij.",
        },
        phone: {
          when: "Binnen 24 uur",
          title: "Jij krijgt een alert",
          text: "Wie, wat en hoeveel, waar je ook bent.",
        },
        scales: {
          when: "Aankomst",
          title: "Jij beslist",
          text: "Volgen of laten gaan, bij je eigen broker.",
        },
      },
    },
  },
  holidayValues,
);

export type FlowCopy = CopyOf<typeof flowCopy>;
