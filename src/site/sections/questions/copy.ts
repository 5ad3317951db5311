import { defineCopy, withLines } from "~/site/define-copy";

type Question = { question: string; answer: string };

/**
 * Ours fill the first places, and the others wait for the operator's. They are no list, in which a
 * question that is withheld would pull a later one into the count.
 */
function places(...ours: Question[]): Record<number, Question> {
  const empty = { question: "", answer: "" };
  return { ...Array.from({ length: 20 }, (_, index) => ours[index] ?? empty) };
}

const written = defineCopy("questions", {
  nl: {
    eyebrow: "",
    heading: "Vragen en antwoorden",
    items: places(
      {
        question: "Waar komt de informatie vandaan?",
        answer: "Uit meldingen die Amerikaanse politici volgens de wet openbaar moeten maken.",
      },
      {
        question: "Is dit financieel advies?",
        answer:
          "Nee. We laten zien wat er is gemeld. Of je iets koopt of verkoopt, beslis je zelf.",
      },
      {
        question: "Heb ik ervaring nodig?",
        answer:
          "Nee. De alerts zijn in gewone taal geschreven. Beleg alleen met geld dat je kunt missen.",
      },
    ),
  },
  en: {
    eyebrow: "",
    heading: "Questions and answers",
    items: places(
      {
        question: "Where does the information come from?",
        answer: "From filings that US politicians are required by law to publish.",
      },
      {
        question: "Is this financial advice?",
        answer:
          "No. We show what has been disclosed. Whether you buy or sell anything is up to you.",
      },
      {
        question: "Do I need experience?",
        answer:
          "No. The alerts are written in plain English. Only invest money that you can afford to lose.",
      },
    ),
  },
  fr: {
    eyebrow: "",
    heading: "Questions et réponses",
    items: places(
      {
        question: "D’où viennent les informations ?",
        answer: "Des déclarations que la loi oblige les élus américains à publier.",
      },
      {
        question: "S’agit-il de conseils financiers ?",
        answer: "Non. Nous montrons ce qui a été déclaré. Acheter ou vendre reste votre décision.",
      },
      {
        question: "Faut-il de l’expérience ?",
        answer:
          "Non. Les alertes sont rédigées en langage clair. N’investissez que l’argent dont vous pouvez vous passer.",
      },
    ),
  },
  de: {
    eyebrow: "",
    heading: "Fragen und Antworten",
    items: places(
      {
        question: "Woher stammen die Informationen?",
        answer: "Aus Meldungen, die US-Politiker laut Gesetz veröffentlichen müssen.",
      },
      {
        question: "Ist das Anlageberatung?",
        answer:
          "Nein. Wir zeigen, was gemeldet wurde. Ob Sie etwas kaufen oder verkaufen, entscheiden Sie selbst.",
      },
      {
        question: "Brauche ich Erfahrung?",
        answer:
          "Nein. Die Alerts sind in klarer Sprache geschrieben. Investieren Sie nur Geld, das Sie entbehren können.",
      },
    ),
  },
});

export const questionsCopy = withLines(written, "answer");
