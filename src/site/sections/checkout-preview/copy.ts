import { type CopyOf, defineCopy } from "~/site/define-copy";

export const checkoutPreviewCopy = defineCopy("checkout-preview", {
  nl: {
    meta: {
      title: "Voorbeeld van het afrekenen | {product}",
      description: "Een voorbeeld van de betaalpagina. Er wordt niets afgeschreven.",
    },
    eyebrow: "Afrekenen",
    heading: "Er wordt niets afgeschreven",
    text: "Dit is een voorbeeld. Op deze plek opent straks de echte betaalpagina.",
    order: "Je keuze",
    charged: { label: "In dit voorbeeld betaal je", amount: "Niets" },
    onward: "Verder zonder te betalen",
    back: "Terug naar de hoofdpagina",
    operatorNote:
      "Beheer je deze site? Vul je betaallink in bij Instellingen › Prijzen in het dashboard, of in funnel.yaml onder",
  },
  en: {
    meta: {
      title: "Checkout preview | {product}",
      description: "A preview of the checkout. Nothing is charged.",
    },
    eyebrow: "Checkout",
    heading: "Nothing will be charged",
    text: "This is a preview. Once the site is live, the real checkout opens here.",
    order: "Your plan",
    charged: { label: "In this preview you pay", amount: "Nothing" },
    onward: "Continue without paying",
    back: "Back to the main page",
    operatorNote:
      "Do you run this site? Enter your checkout link under Settings › Prices in the dashboard, or in funnel.yaml under",
  },
  fr: {
    meta: {
      title: "Aperçu du paiement | {product}",
      description: "Un aperçu de la page de paiement. Rien ne sera débité.",
    },
    eyebrow: "Paiement",
    heading: "Rien ne sera débité",
    text: "Ceci est un aperçu. Une fois le site en ligne, la vraie page de paiement s’ouvrira ici.",
    order: "Votre formule",
    charged: { label: "À payer dans cet aperçu", amount: "Rien" },
    onward: "Continuer sans payer",
    back: "Retour à l’accueil",
    operatorNote:
      "Vous gérez ce site ? Indiquez votre lien de paiement dans le tableau de bord, ou dans funnel.yaml, sous",
  },
  de: {
    meta: {
      title: "Vorschau der Kasse | {product}",
      description: "Eine Vorschau der Kasse. Es wird nichts abgebucht.",
    },
    eyebrow: "Kasse",
    heading: "Es wird nichts abgebucht",
    text: "Dies ist eine Vorschau. Sobald die Website live ist, öffnet sich hier die echte Kasse.",
    order: "Ihr Tarif",
    charged: { label: "In dieser Vorschau zahlen Sie", amount: "Nichts" },
    onward: "Weiter ohne Zahlung",
    back: "Zurück zur Startseite",
    operatorNote:
      "Sie betreiben diese Website? Ihr Zahlungslink gehört ins Dashboard oder in funnel.yaml unter",
  },
});

export type CheckoutPreviewCopy = CopyOf<typeof checkoutPreviewCopy>;
