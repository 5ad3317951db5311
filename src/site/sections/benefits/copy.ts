import { type CopyOf, defineCopy } from "~/site/define-copy";

export const benefitsCopy = defineCopy("landing.benefits", {
  nl: {
    eyebrow: "Wat je eraan hebt",
    heading: "Waarom Dit Werkt",
    intro:
      "De informatie ligt er voor iedereen. Bijna niemand heeft de tijd om haar elke dag op te zoeken.",
    items: {
      alerts: {
        title: "Je mist geen melding",
        description:
          "Wij houden de registers bij. Verschijnt er een transactie, dan hoor je het van ons.",
      },
      analyses: {
        title: "Je ziet het grotere plaatje",
        description:
          "Elke week een analyse: welke sectoren in trek zijn, wie er verkoopt en wat opvalt.",
      },
      community: {
        title: "Je staat er niet alleen voor",
        description:
          "In de besloten community bespreek je meldingen met beleggers die hetzelfde volgen.",
      },
      broker: {
        title: "Je houdt zelf de regie",
        description:
          "Wij komen nooit aan je geld. Je handelt waar je dat nu ook doet, wanneer jij wilt.",
      },
    },
    comparison: { heading: "Rendement in 2024", politician: "Eén politicus", market: "De markt" },
  },
  en: {
    eyebrow: "What you get",
    heading: "Why this works",
    intro: "The records are open to everyone. Hardly anyone has time to go through them every day.",
    items: {
      alerts: {
        title: "Never miss a filing",
        description:
          "We watch the registers for you. When a trade is disclosed, you hear about it.",
      },
      analyses: {
        title: "See the bigger picture",
        description:
          "A weekly analysis of which sectors are in favour, who is selling and what stands out.",
      },
      community: {
        title: "Compare notes",
        description:
          "Talk each filing through in a private community of investors who follow the same trail.",
      },
      broker: {
        title: "Stay in control",
        description:
          "We never touch your money. Trade where you already do, and only when you want to.",
      },
    },
    comparison: { heading: "Return in 2024", politician: "One politician", market: "The market" },
  },
  fr: {
    eyebrow: "Vos avantages",
    heading: "Nous lisons, vous décidez",
    intro:
      "Ces registres sont ouverts à tous. Encore faut-il avoir le temps de les parcourir chaque jour.",
    items: {
      alerts: {
        title: "Ne manquez plus rien",
        description:
          "Nous surveillons les registres. Une transaction est déclarée ? Vous êtes prévenu.",
      },
      analyses: {
        title: "Prenez du recul",
        description:
          "Chaque semaine, une analyse : les secteurs qui ont la cote, qui vend, ce qui sort du lot.",
      },
      community: {
        title: "Confrontez vos idées",
        description:
          "Discutez de chaque déclaration dans une communauté privée d’investisseurs particuliers.",
      },
      broker: {
        title: "Gardez la main",
        description:
          "Votre argent reste sur votre compte-titres. Vous passez un ordre quand vous le voulez, et seulement dans ce cas.",
      },
    },
    comparison: { heading: "Performance en 2024", politician: "Un élu", market: "Le marché" },
  },
  de: {
    eyebrow: "Ihre Vorteile",
    heading: "Wir sichten die Akten für Sie",
    intro:
      "Die Register stehen allen offen. Nur hat kaum jemand die Zeit, sie täglich durchzusehen.",
    items: {
      alerts: {
        title: "Keine Meldung verpassen",
        description:
          "Wir behalten die Register im Auge. Wird ein Geschäft gemeldet, erfahren Sie davon.",
      },
      analyses: {
        title: "Zusammenhänge erkennen",
        description:
          "Jede Woche eine Analyse: welche Branchen gefragt sind, wer verkauft und was auffällt.",
      },
      community: {
        title: "Zweite Meinung einholen",
        description:
          "Besprechen Sie jede Meldung in einer privaten Community mit anderen Anlegern.",
      },
      broker: {
        title: "Die Kontrolle behalten",
        description:
          "Ihr Geld bleibt in Ihrem Depot. Sie handeln wie gewohnt und nur dann, wenn Sie es wollen.",
      },
    },
    comparison: { heading: "Rendite 2024", politician: "Ein Politiker", market: "Der Markt" },
  },
});

export type BenefitsCopy = CopyOf<typeof benefitsCopy>;
