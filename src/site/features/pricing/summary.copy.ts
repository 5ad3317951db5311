import { defineCopy } from "~/site/define-copy";

/** A plan in three lines. `{price}` and `{vat}` are those of the plan that is shown. */
export const planSummaryCopy = defineCopy("checkout-preview.plans", {
  nl: {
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
  en: {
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
  fr: {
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
  de: {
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
});
