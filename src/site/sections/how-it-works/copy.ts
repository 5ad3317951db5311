import { type CopyOf, defineCopy } from "~/site/define-copy";

export const howItWorksCopy = defineCopy("landing.howItWorks", {
  nl: {
    eyebrow: "Hoe het werkt",
    heading: "Vandaag lid, vandaag meekijken",
    steps: [
      {
        title: "Word lid",
        description:
          "Kies maandelijks of levenslang. Na het afrekenen krijg je je toegang per e-mail.",
      },
      {
        title: "Zet je alerts aan",
        description: "Vanaf dat moment komt elke nieuwe melding vanzelf naar je toe.",
      },
      {
        title: "Maak je eigen afweging",
        description:
          "Lees de alert en de analyse. Wil je volgen, dan doe je dat bij je eigen broker.",
      },
    ],
    listHeading: "Dit staat in elke alert",
    list: [
      "De politicus en diens functie",
      "Het aandeel of de optie",
      "Aankoop of verkoop, en voor hoeveel",
      "De datum van de transactie en van de melding",
      "De koers sindsdien, naast de S&P 500",
    ],
  },
  en: {
    eyebrow: "How it works",
    heading: "Join today, follow along today",
    steps: [
      {
        title: "Pick a plan",
        description: "Go monthly or lifetime. Your access arrives by email after checkout.",
      },
      { title: "Switch on alerts", description: "From then on, every new filing comes to you." },
      {
        title: "Make up your own mind",
        description:
          "Read the alert and the analysis. If you want to follow, place the order with your broker.",
      },
    ],
    listHeading: "Inside every alert",
    list: [
      "The politician and their office",
      "The stock or option",
      "Buy or sell, and the size range",
      "When it was traded and when it was disclosed",
      "The price move since, next to the S&P 500",
    ],
  },
  fr: {
    eyebrow: "Le principe",
    heading: "Quelques minutes pour démarrer",
    steps: [
      {
        title: "Devenez membre",
        description: "Au mois ou à vie. Vos accès arrivent par e-mail après le paiement.",
      },
      {
        title: "Activez les alertes",
        description: "Dès lors, chaque nouvelle déclaration vient à vous.",
      },
      {
        title: "Faites-vous votre opinion",
        description:
          "Lisez l’alerte et l’analyse. Si vous souhaitez suivre, passez l’ordre chez votre courtier.",
      },
    ],
    listHeading: "Dans chaque alerte",
    list: [
      "L’élu et son mandat",
      "L’action ou l’option concernée",
      "Achat ou vente, et la fourchette du montant",
      "Les dates de transaction et de déclaration",
      "L’évolution du cours, face au S&P 500",
    ],
  },
  de: {
    eyebrow: "So geht’s",
    heading: "In drei Schritten startklar",
    steps: [
      {
        title: "Mitglied werden",
        description: "Monatlich oder lebenslang. Ihr Zugang kommt nach der Zahlung per E-Mail.",
      },
      {
        title: "Mitteilungen aktivieren",
        description: "Von da an landet jede neue Meldung bei Ihnen.",
      },
      {
        title: "Selbst urteilen",
        description:
          "Lesen Sie Meldung und Analyse. Wenn Sie mitziehen möchten, ordern Sie bei Ihrem Broker.",
      },
    ],
    listHeading: "Das steht in jeder Nachricht",
    list: [
      "Name und Amt des Politikers",
      "Die Aktie oder Option",
      "Kauf oder Verkauf und die Größenordnung",
      "Handelstag und Tag der Meldung",
      "Der Kursverlauf seitdem, neben dem S&P 500",
    ],
  },
});

export type HowItWorksCopy = CopyOf<typeof howItWorksCopy>;

/** The first step, while there are no two plans to choose from. */
export const withoutChoiceCopy = defineCopy<string>("landing.howItWorks.withoutChoice", {
  nl: "Na het afrekenen krijg je je toegang per e-mail.",
  en: "Your access arrives by email after checkout.",
  fr: "Vos accès arrivent par e-mail après le paiement.",
  de: "Ihr Zugang kommt nach der Zahlung per E-Mail.",
});
