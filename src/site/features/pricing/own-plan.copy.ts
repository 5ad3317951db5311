import { defineCopy } from "~/site/define-copy";

/** A plan of the operator's own. The placeholders are those of the plan that is shown. */
export const ownPlanCopy = defineCopy("pricing.own", {
  nl: {
    period: "{per}, {vat}",
    price: "{price} {per}",
    line: "{name}: {price} {per}, {vat}.",
    button: "Start voor {price} {per}",
    buttonOnce: "Start voor eenmalig {price}",
    badge: "Bespaar {cheaperPercent}",
    comparisons: [
      "Dat is {perMonth} per maand: {cheaper} {per} minder dan bij maandelijks betalen.",
      "Dat is omgerekend {perMonth} per maand.",
    ],
    next: "Straks {next} {per}.",
    deadlines: ["Loopt af op {endsOn}"],
  },
  en: {
    period: "{per}, {vat}",
    price: "{price} {per}",
    line: "{name}: {price} {per}, {vat}.",
    button: "Join for {price} {per}",
    buttonOnce: "Join for {price}, paid once",
    badge: "Save {cheaperPercent}",
    comparisons: [
      "That is {perMonth} a month: {cheaper} {per} less than paying monthly.",
      "That works out at {perMonth} a month.",
    ],
    next: "Rising to {next} {per}.",
    deadlines: ["Ends on {endsOn}"],
  },
  fr: {
    period: "{per}, {vat}",
    price: "{price} {per}",
    line: "{name} : {price} {vat} {per}.",
    button: "S’abonner pour {price} {per}",
    buttonOnce: "Payer {price} en une fois",
    badge: "Économisez {cheaperPercent}",
    comparisons: [
      "Soit {perMonth} par mois : {cheaper} de moins {per} qu’avec la formule mensuelle.",
      "Soit {perMonth} par mois.",
    ],
    next: "Le tarif passera à {next} {per}.",
    deadlines: ["Jusqu’au {endsOn}"],
  },
  de: {
    period: "{per}, {vat}",
    price: "{price} {per}",
    line: "{name}: {price} {per}, {vat}.",
    button: "Für {price} {per} starten",
    buttonOnce: "Für einmalig {price} starten",
    badge: "{cheaperPercent} sparen",
    comparisons: [
      "Das sind {perMonth} im Monat: {cheaper} {per} weniger als im Monatsabo.",
      "Das sind umgerechnet {perMonth} im Monat.",
    ],
    next: "Der Preis steigt auf {next} {per}.",
    deadlines: ["Endet am {endsOn}"],
  },
});

/** `name` is for a plan that was given none. */
export const intervalCopy = defineCopy("pricing.intervals", {
  nl: {
    week: {
      name: "Wekelijks",
      per: "per week",
      renewal: "Wordt elke week verlengd, tot je opzegt.",
    },
    month: {
      name: "Per maand",
      per: "per maand",
      renewal: "Wordt elke maand verlengd, tot je opzegt.",
    },
    quarter: {
      name: "Per kwartaal",
      per: "per kwartaal",
      renewal: "Wordt elk kwartaal verlengd, tot je opzegt.",
    },
    "half-year": {
      name: "Halfjaarlijks",
      per: "per half jaar",
      renewal: "Wordt elk half jaar verlengd, tot je opzegt.",
    },
    year: {
      name: "Jaarlijks",
      per: "per jaar",
      renewal: "Wordt elk jaar verlengd, tot je opzegt.",
    },
    once: {
      name: "Eenmalig",
      per: "eenmalig",
      renewal: "Je betaalt één keer. Er wordt niets verlengd.",
    },
  },
  en: {
    week: { name: "Weekly", per: "per week", renewal: "Renews every week until you cancel." },
    month: {
      name: "By the month",
      per: "per month",
      renewal: "Renews every month until you cancel.",
    },
    quarter: {
      name: "Quarterly",
      per: "per quarter",
      renewal: "Renews every three months until you cancel.",
    },
    "half-year": {
      name: "Half-yearly",
      per: "per half-year",
      renewal: "Renews every six months until you cancel.",
    },
    year: { name: "Yearly", per: "per year", renewal: "Renews every year until you cancel." },
    once: { name: "One payment", per: "once", renewal: "You pay once, and nothing renews." },
  },
  fr: {
    week: {
      name: "Hebdomadaire",
      per: "par semaine",
      renewal: "Renouvelé chaque semaine, jusqu’à résiliation.",
    },
    month: {
      name: "Au mois",
      per: "par mois",
      renewal: "Renouvelé chaque mois, jusqu’à résiliation.",
    },
    quarter: {
      name: "Trimestriel",
      per: "par trimestre",
      renewal: "Renouvelé chaque trimestre, jusqu’à résiliation.",
    },
    "half-year": {
      name: "Semestriel",
      per: "par semestre",
      renewal: "Renouvelé chaque semestre, jusqu’à résiliation.",
    },
    year: {
      name: "Annuel",
      per: "par an",
      renewal: "Renouvelé chaque année, jusqu’à résiliation.",
    },
    once: {
      name: "Paiement unique",
      per: "en une fois",
      renewal: "Un seul paiement, sans renouvellement.",
    },
  },
  de: {
    week: {
      name: "Wöchentlich",
      per: "pro Woche",
      renewal: "Verlängert sich jede Woche, bis Sie kündigen.",
    },
    month: {
      name: "Pro Monat",
      per: "pro Monat",
      renewal: "Verlängert sich jeden Monat, bis Sie kündigen.",
    },
    quarter: {
      name: "Vierteljährlich",
      per: "pro Quartal",
      renewal: "Verlängert sich jedes Quartal, bis Sie kündigen.",
    },
    "half-year": {
      name: "Halbjährlich",
      per: "pro Halbjahr",
      renewal: "Verlängert sich jedes Halbjahr, bis Sie kündigen.",
    },
    year: {
      name: "Jährlich",
      per: "pro Jahr",
      renewal: "Verlängert sich jedes Jahr, bis Sie kündigen.",
    },
    once: {
      name: "Einmalzahlung",
      per: "einmalig",
      renewal: "Sie zahlen einmal, nichts verlängert sich.",
    },
  },
});
