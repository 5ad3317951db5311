import { type CopyOf, defineCopy } from "~/site/define-copy";

export const costsCopy = defineCopy("lifetime-offer.comparison", {
  nl: {
    eyebrow: "De rekensom",
    heading: "Na ongeveer {paybackMonths} maanden ben je goedkoper uit",
    intro:
      "Een maandabonnement telt door zolang je lid bent. Levenslang blijft staan op {lifetime}, hoe lang je ook meekijkt.",
    chart: "Wat je in totaal hebt betaald",
    payback: "Omslagpunt: rond maand {paybackMonths}",
    monthlyLine: "{monthly} per maand",
    lifetimeLine: "Eenmalig {lifetime}",
    kept: "Wat je bespaart",
    columns: { after: "Na", monthly: "Maandelijks", lifetime: "Levenslang", saving: "Bespaard" },
    years: "{n} jaar",
    noSaving: "nog niets",
  },
});

export type CostsCopy = CopyOf<typeof costsCopy>;
