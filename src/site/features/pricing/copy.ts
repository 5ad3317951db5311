import { type CopyOf, defineCopy } from "~/site/define-copy";

export const pricingCopy = defineCopy("pricing", {
  nl: {
    plans: {
      monthly: {
        name: "Maandelijks",
        period: "per maand, {monthlyVat}",
        note: "Straks {monthlyNext} per maand. Wie nu instapt, houdt de huidige prijs.",
        button: "Afrekenen",
        deadlines: ["Loopt af op {monthlyEndsOn}", "Deze prijs geldt nog"],
      },
      lifetime: {
        name: "Levenslang",
        period: "eenmalig, {lifetimeVat}",
        note: "Eén keer betalen: de prijs van ongeveer {paybackMonths} maanden lidmaatschap.",
        button: "Kies levenslang",
        deadlines: ["Loopt af op {lifetimeEndsOn}", "Deze prijs geldt nog"],
      },
    },
    limited: "Tijdelijk aanbod",
    former: "Was",
    includes: [
      "Een alert bij elke nieuwe melding",
      "Wekelijkse analyses",
      "Besloten community",
      "Handelen bij je eigen broker",
    ],
    paypal: "Betaal met PayPal",
    closed: "De inschrijving is op dit moment gesloten.",
    guarantee: {
      days: "30",
      heading: "30 dagen geld-terug-garantie",
      text: "Niets voor jou? Laat het ons binnen 30 dagen weten. Je hebt je lidmaatschapsgeld binnen 48 uur terug.",
    },
  },
  en: {
    plans: {
      monthly: {
        name: "Monthly",
        period: "per month, {monthlyVat}",
        note: "Rising to {monthlyNext} a month. Join now and you keep today’s price.",
        button: "Get access, pay by card",
        deadlines: ["Ends on {monthlyEndsOn}", "This price ends in"],
      },
      lifetime: {
        name: "Lifetime",
        period: "once, {lifetimeVat}",
        note: "One payment: the price of about {paybackMonths} months’ membership.",
        button: "Get lifetime, pay by card",
        deadlines: ["Ends on {lifetimeEndsOn}", "This price ends in"],
      },
    },
    limited: "LIMITED OFFER",
    former: "Was",
    includes: [
      "An alert for every new filing",
      "Weekly analyses",
      "Private community",
      "Trade with your own broker",
    ],
    paypal: "Pay with PayPal",
    closed: "Membership is closed at the moment.",
    guarantee: {
      days: "30",
      heading: "30-day money-back guarantee",
      text: "Not for you? Tell us within 30 days and we refund your membership fee within 48 hours.",
    },
  },
  fr: {
    plans: {
      monthly: {
        name: "Mensuel",
        period: "par mois, {monthlyVat}",
        note: "Le tarif passera à {monthlyNext} par mois. Abonnez-vous maintenant et gardez le prix actuel.",
        button: "Payer par carte",
        deadlines: ["Jusqu’au {monthlyEndsOn}", "Ce tarif prend fin dans"],
      },
      lifetime: {
        name: "À vie",
        period: "en une fois, {lifetimeVat}",
        note: "Un seul paiement, soit environ {paybackMonths} mois d’abonnement.",
        button: "Accès à vie, par carte",
        deadlines: ["Jusqu’au {lifetimeEndsOn}", "Ce tarif prend fin dans"],
      },
    },
    limited: "OFFRE LIMITÉE",
    former: "Au lieu de",
    includes: [
      "Une alerte à chaque déclaration",
      "Des analyses chaque semaine",
      "Une communauté privée",
      "Vos ordres chez votre courtier",
    ],
    paypal: "Payer avec PayPal",
    closed: "Les inscriptions sont fermées pour le moment.",
    guarantee: {
      days: "30",
      heading: "Satisfait ou remboursé pendant 30 jours",
      text: "Le service ne vous convient pas ? Dites-le-nous sous 30 jours : nous remboursons votre abonnement sous 48 heures.",
    },
  },
  de: {
    plans: {
      monthly: {
        name: "Monatlich",
        period: "pro Monat, {monthlyVat}",
        note: "Der Preis steigt auf {monthlyNext} pro Monat. Wer jetzt einsteigt, behält den heutigen Preis.",
        button: "Mit Karte bezahlen",
        deadlines: ["Endet am {monthlyEndsOn}", "Dieser Preis gilt noch"],
      },
      lifetime: {
        name: "Lebenslang",
        period: "einmalig, {lifetimeVat}",
        note: "Sie zahlen einmal, etwa so viel wie für {paybackMonths} Monate im Abo.",
        button: "Mit Karte kaufen",
        deadlines: ["Endet am {lifetimeEndsOn}", "Dieser Preis gilt noch"],
      },
    },
    limited: "NUR FÜR KURZE ZEIT",
    former: "Statt",
    includes: [
      "Nachricht bei jeder neuen Meldung",
      "Wöchentliche Analysen",
      "Private Community",
      "Handel im eigenen Depot",
    ],
    paypal: "Mit PayPal bezahlen",
    closed: "Zurzeit nehmen wir keine neuen Mitglieder auf.",
    guarantee: {
      days: "30",
      heading: "30 Tage Geld-zurück-Garantie",
      text: "Nicht das Richtige für Sie? Schreiben Sie uns innerhalb von 30 Tagen, und wir erstatten Ihren Beitrag binnen 48 Stunden.",
    },
  },
});

export type PricingCopy = CopyOf<typeof pricingCopy>;

export type PlanCopy = PricingCopy["plans"]["monthly"];

export const countdownCopy = defineCopy("countdown", {
  nl: {
    days: "dagen",
    hours: "uur",
    minutes: "min",
    seconds: "sec",
  },
  en: {
    days: "days",
    hours: "hrs",
    minutes: "min",
    seconds: "sec",
  },
  fr: {
    days: "jours",
    hours: "h",
    minutes: "min",
    seconds: "s",
  },
  de: {
    days: "Tage",
    hours: "Std.",
    minutes: "Min.",
    seconds: "Sek.",
  },
});

export const trialPlanCopy = defineCopy<PlanCopy>("pricing.plans.trial", {
  nl: {
    name: "Proefperiode",
    period: "de eerste 7 dagen",
    note: "Daarna {trial} per maand {trialVat}, tot je opzegt.",
    button: "Start 7 dagen gratis",
    deadlines: ["Loopt af op {trialEndsOn}"],
  },
  en: {
    name: "Free trial",
    period: "for the first 7 days",
    note: "Then {trial} a month, {trialVat}, until you cancel.",
    button: "Start 7 days free",
    deadlines: ["Ends on {trialEndsOn}"],
  },
  fr: {
    name: "Essai gratuit",
    period: "les 7 premiers jours",
    note: "Puis {trial} par mois, {trialVat}, jusqu’à résiliation.",
    button: "Essayer 7 jours gratuitement",
    deadlines: ["Jusqu’au {trialEndsOn}"],
  },
  de: {
    name: "Probezeit",
    period: "in den ersten 7 Tagen",
    note: "Danach {trial} pro Monat, {trialVat}, bis Sie kündigen.",
    button: "7 Tage kostenlos testen",
    deadlines: ["Endet am {trialEndsOn}"],
  },
});

export const longTrialButtonCopy = defineCopy<string>("pricing.longTrialButton", {
  nl: "Start 30 dagen gratis",
  en: "Start 30 days free",
  fr: "Essayer 30 jours gratuitement",
  de: "30 Tage kostenlos testen",
});

/** Stands in for words that invite a visitor to join, while nobody can. */
export const whileClosedCopy = defineCopy("pricing.whileClosed", {
  nl: {
    button: "Over het lidmaatschap",
    stepsHeading: "Zo kijk je mee",
    plansHeading: "Dit krijg je als lid",
  },
  en: {
    button: "About membership",
    stepsHeading: "Follow along in three steps",
    plansHeading: "What members get",
  },
  fr: {
    button: "Découvrir l’abonnement",
    stepsHeading: "Trois étapes suffisent",
    plansHeading: "Ce que reçoivent nos membres",
  },
  de: {
    button: "Mehr zur Mitgliedschaft",
    stepsHeading: "In drei Schritten erklärt",
    plansHeading: "Das bekommen Mitglieder",
  },
});
