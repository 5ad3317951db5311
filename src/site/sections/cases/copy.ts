import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

const withExamples = defineCopy("landing.cases", {
  nl: {
    eyebrow: "Cases",
    heading: "Uit het dossier",
    intro:
      "Een melding vertelt wat er is gekocht, niet waarom. Ze zegt dus niet dat iemand iets verkeerd deed.",
    tab: "Dossier {n}",
    labels: { date: "Datum", return: "Rendement", position: "Positie", insight: "Inzicht" },
    items: {
      case1: {
        role: "Partner van een congreslid",
        title: "Callopties vóór een militair contract",
        description:
          "De partner van een congreslid kocht callopties. Later volgde een militair contract.",
        bulletPoints: [
          "Een calloptie speelt in op een stijgende koers",
          "Opties kunnen ook waardeloos aflopen",
        ],
        date: "Vóór het contract",
        position: "Callopties",
        insight: "Ook wat een partner koopt, moet worden gemeld.",
        alt: "Lijntekening van een contract met een zegel en een pen",
      },
      case2: {
        role: "Lid van het Huis van Afgevaardigden",
        title: "Een belang in de mijnbouw",
        description:
          "Een afgevaardigde kocht aandelen van een mijnbouwbedrijf, en die stegen in waarde.",
        bulletPoints: [
          "Mijnbouw beweegt mee met grondstofprijzen",
          "Zulke koersen kunnen hard stijgen en dalen",
        ],
        date: "Staat in de melding",
        position: "Mijnbouwaandelen",
        insight: "Meldingen wijzen je op bedrijven die je zelf niet had opgezocht.",
        alt: "Lijntekening van een mijntoren voor een bergkam",
      },
      case3: {
        role: "Senator",
        title: "Een senator kiest voor defensie",
        description: "Een senator kocht aandelen in de defensiesector, en die werden meer waard.",
        bulletPoints: [
          "Defensiebedrijven leven van overheidsopdrachten",
          "Voor senatoren geldt dezelfde meldplicht",
        ],
        date: "Staat in de melding",
        position: "Defensieaandelen",
        insight: "Let niet alleen op het aandeel, maar ook op de sector.",
        alt: "Lijntekening van een vliegtuig op een radarscherm",
      },
    },
  },
});

const anyCase = {
  role: "Uit Washington",
  title: "Een gemelde transactie",
  description: "Eén transactie uit het openbare register, met het rendement dat erbij hoort.",
  bulletPoints: ["", ""],
  date: "",
  position: "",
  insight: "Eén transactie zegt niets over de volgende.",
  alt: "",
};

export const casesCopy = withNeutralWording(withExamples, {
  case1: { nl: { items: { case1: anyCase } } },
  case2: { nl: { items: { case2: anyCase } } },
  case3: { nl: { items: { case3: anyCase } } },
});

export type CasesCopy = CopyOf<typeof casesCopy>;
