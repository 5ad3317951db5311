import { type CopyOf, defineCopy } from "~/site/define-copy";

export const supportCopy = defineCopy("support", {
  nl: {
    meta: {
      title: "Support | {product}",
      description:
        "Een vraag over {product}? Mail ons. Op werkdagen heb je binnen 24 uur antwoord.",
    },
    eyebrow: "Support",
    heading: "Waarmee kunnen we je helpen?",
    text: "Mail ons over je toegang, je alerts of een betaling. Misschien staat je antwoord hieronder al klaar.",
    toFaq: "Bekijk de veelgestelde vragen",
    mail: {
      label: "Support per e-mail",
      figure: "Binnen 24 uur",
      when: "antwoord op werkdagen",
      tips: [
        "Mail vanaf het adres van je lidmaatschap",
        "Stuur een screenshot mee als iets niet werkt",
      ],
      button: "Stuur een e-mail",
    },
  },
  en: {
    meta: {
      title: "Support | {product}",
      description:
        "A question about {product}? Email us. We reply within 24 hours on working days.",
    },
    eyebrow: "Support",
    heading: "How can we help you?",
    text: "Email us about your access, your alerts or a payment. Your answer may already be waiting below.",
    toFaq: "See common questions",
    mail: {
      label: "Support by email",
      figure: "Within 24 hours",
      when: "Our reply time on working days",
      tips: ["Write from your membership address", "Add a screenshot if something isn’t working"],
      button: "Send an email",
    },
  },
  fr: {
    meta: {
      title: "Assistance | {product}",
      description:
        "Une question sur {product} ? Écrivez-nous. Nous répondons sous 24 heures les jours ouvrés.",
    },
    eyebrow: "Assistance",
    heading: "Comment pouvons-nous vous aider ?",
    text: "Accès, alertes ou paiement : écrivez-nous. La réponse se trouve peut-être déjà ci-dessous.",
    toFaq: "Voir les questions fréquentes",
    mail: {
      label: "Assistance par e-mail",
      figure: "Sous 24 heures",
      when: "Notre délai de réponse les jours ouvrés",
      tips: [
        "Écrivez depuis l’adresse de votre abonnement",
        "Joignez une capture d’écran en cas de problème",
      ],
      button: "Envoyer un e-mail",
    },
  },
  de: {
    meta: {
      title: "Hilfe | {product}",
      description:
        "Sie haben eine Frage zu {product}? Schreiben Sie uns. Werktags antworten wir binnen 24 Stunden.",
    },
    eyebrow: "Hilfe",
    heading: "Wie können wir Ihnen helfen?",
    text: "Schreiben Sie uns zu Ihrem Zugang, Ihren Mitteilungen oder einer Zahlung. Vielleicht steht die Antwort auch schon weiter unten.",
    toFaq: "Zu den häufigen Fragen",
    mail: {
      label: "Hilfe per E-Mail",
      figure: "Binnen 24 Stunden",
      when: "Unsere Antwortzeit an Werktagen",
      tips: [
        "Schreiben Sie von Ihrer Mitgliedsadresse",
        "Hängen Sie bei Problemen einen Screenshot an",
      ],
      button: "E-Mail schreiben",
    },
  },
});

export type SupportCopy = CopyOf<typeof supportCopy>;
