import { defineCopy } from "~/site/define-copy";

export const lifetimeOrMonthlyCopy = defineCopy("lifetime-offer.plans", {
  nl: {
    eyebrow: "Het aanbod",
    heading: "Alles erbij, zonder maandlasten",
    intro:
      "Als levenslang lid krijg je elke alert, elke analyse en toegang tot de community. Er wordt daarna nooit meer iets afgeschreven.",
  },
});
