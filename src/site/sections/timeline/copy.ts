import { type CopyOf, defineCopy } from "~/site/define-copy";

export const timelineCopy = defineCopy("landing.timeline", {
  nl: {
    eyebrow: "Van transactie tot alert",
    heading: "Vier stappen, één ervan is van jou",
    steps: [
      {
        when: "Dag 0",
        title: "Een politicus handelt",
        description:
          "Een lid van het Congres koopt of verkoopt. De buitenwereld weet nog van niets.",
      },
      {
        when: "Binnen 30 tot 45 dagen",
        title: "De melding verschijnt",
        description: "Openbaar, maar verstopt tussen stapels andere formulieren.",
      },
      {
        when: "Binnen 24 uur",
        title: "Jij krijgt een alert",
        description: "Wie, wat, hoeveel en wanneer. In één oogopslag op je telefoon.",
      },
      {
        when: "Daarna",
        title: "Jij beslist",
        description: "Volgen of laten gaan. Je geld blijft bij je eigen broker.",
      },
    ],
  },
  en: {
    eyebrow: "From trade to alert",
    heading: "Four steps, and only one is yours",
    steps: [
      {
        when: "Day 0",
        title: "A politician trades",
        description: "A member of Congress buys or sells. The public knows nothing yet.",
      },
      {
        when: "Within 45 days",
        title: "The filing appears",
        description: "It is public, but buried in a pile of other forms.",
      },
      {
        when: "Within 24 hours",
        title: "You get an alert",
        description: "Who, what, how much and when, at a glance.",
      },
      {
        when: "After that",
        title: "You decide",
        description: "Follow it or let it pass. Your money stays with your broker.",
      },
    ],
  },
  fr: {
    eyebrow: "De l’ordre à l’alerte",
    heading: "Quatre étapes, une seule vous revient",
    steps: [
      {
        when: "Jour J",
        title: "Un élu passe un ordre",
        description: "Un membre du Congrès achète ou vend. Le public n’en sait encore rien.",
      },
      {
        when: "Sous 45 jours",
        title: "La déclaration paraît",
        description: "Elle est publique, mais noyée dans une pile de formulaires.",
      },
      {
        when: "Sous 24 heures",
        title: "Vous recevez l’alerte",
        description: "Qui, quoi, combien et quand, en un coup d’œil.",
      },
      {
        when: "Ensuite",
        title: "Vous décidez",
        description:
          "Vous suivez ou vous passez votre tour. Votre argent reste chez votre courtier.",
      },
    ],
  },
  de: {
    eyebrow: "Vom Kauf zur Nachricht",
    heading: "Vier Schritte, nur einer liegt bei Ihnen",
    steps: [
      {
        when: "Tag 0",
        title: "Ein Politiker handelt",
        description:
          "Ein Mitglied des Kongresses kauft oder verkauft. Die Öffentlichkeit weiß noch nichts.",
      },
      {
        when: "Binnen 45 Tagen",
        title: "Die Meldung erscheint",
        description: "Sie ist öffentlich, geht aber in einem Stapel von Formularen unter.",
      },
      {
        when: "Binnen 24 Stunden",
        title: "Wir geben Bescheid",
        description: "Wer, was, wie viel und wann: alles auf einen Blick.",
      },
      {
        when: "Danach",
        title: "Sie entscheiden",
        description: "Mitziehen oder abwarten. Ihr Geld bleibt bei Ihrem Broker.",
      },
    ],
  },
});

export type TimelineCopy = CopyOf<typeof timelineCopy>;
