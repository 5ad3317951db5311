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
    plans: {
      trial: {
        name: "Proefperiode van 7 dagen",
        amount: "Gratis",
        terms: "Na 7 dagen {price} per maand, {vat}",
      },
      "trial-30": {
        name: "Proefperiode van 30 dagen",
        amount: "Gratis",
        terms: "Na 30 dagen {price} per maand, {vat}",
      },
      monthly: { name: "Maandelijks lidmaatschap", amount: "{price}", terms: "per maand, {vat}" },
      lifetime: { name: "Levenslang lidmaatschap", amount: "{price}", terms: "eenmalig, {vat}" },
      holiday: {
        name: "Levenslang lidmaatschap, vakantiegeldactie",
        amount: "{price}",
        terms: "eenmalig, {vat}",
      },
    },
    charged: { label: "In dit voorbeeld betaal je", amount: "Niets" },
    onward: "Verder zonder te betalen",
    back: "Terug naar de hoofdpagina",
    operatorNote: "Beheer je deze site? Zet je betaallink in funnel.yaml onder",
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
    plans: {
      trial: { name: "7-day trial", amount: "Free", terms: "After 7 days, {price} a month {vat}" },
      "trial-30": {
        name: "30-day trial",
        amount: "Free",
        terms: "After 30 days, {price} a month {vat}",
      },
      monthly: { name: "Monthly membership", amount: "{price}", terms: "a month, {vat}" },
      lifetime: { name: "Lifetime membership", amount: "{price}", terms: "one payment, {vat}" },
      holiday: {
        name: "Lifetime membership, holiday offer",
        amount: "{price}",
        terms: "one payment, {vat}",
      },
    },
    charged: { label: "In this preview you pay", amount: "Nothing" },
    onward: "Continue without paying",
    back: "Back to the main page",
    operatorNote: "Do you run this site? Put your checkout link in funnel.yaml under",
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
    plans: {
      trial: {
        name: "Essai de 7 jours",
        amount: "Gratuit",
        terms: "Après 7 jours, {price} {vat} par mois",
      },
      "trial-30": {
        name: "Essai de 30 jours",
        amount: "Gratuit",
        terms: "Après 30 jours, {price} {vat} par mois",
      },
      monthly: { name: "Abonnement mensuel", amount: "{price}", terms: "par mois, {vat}" },
      lifetime: { name: "Accès à vie", amount: "{price}", terms: "en une fois, {vat}" },
      holiday: {
        name: "Accès à vie, offre vacances",
        amount: "{price}",
        terms: "en une fois, {vat}",
      },
    },
    charged: { label: "À payer dans cet aperçu", amount: "Rien" },
    onward: "Continuer sans payer",
    back: "Retour à l’accueil",
    operatorNote: "Vous gérez ce site ? Indiquez votre lien de paiement dans funnel.yaml, sous",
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
    plans: {
      trial: {
        name: "7 Tage testen",
        amount: "Kostenlos",
        terms: "Nach 7 Tagen {price} pro Monat {vat}",
      },
      "trial-30": {
        name: "30 Tage testen",
        amount: "Kostenlos",
        terms: "Nach 30 Tagen {price} pro Monat {vat}",
      },
      monthly: { name: "Monatsabo", amount: "{price}", terms: "pro Monat, {vat}" },
      lifetime: { name: "Lebenslanger Zugang", amount: "{price}", terms: "einmalig, {vat}" },
      holiday: {
        name: "Lebenslanger Zugang, Urlaubsangebot",
        amount: "{price}",
        terms: "einmalig, {vat}",
      },
    },
    charged: { label: "In dieser Vorschau zahlen Sie", amount: "Nichts" },
    onward: "Weiter ohne Zahlung",
    back: "Zurück zur Startseite",
    operatorNote: "Sie betreiben diese Website? Ihr Zahlungslink gehört in funnel.yaml unter",
  },
});

export type CheckoutPreviewCopy = CopyOf<typeof checkoutPreviewCopy>;
