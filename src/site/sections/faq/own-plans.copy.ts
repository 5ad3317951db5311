import { defineCopy } from "~/site/define-copy";

/** Asked where the operator has plans of their own. Those plans make the answer. */
export const ownPlansFaq = defineCopy("faq.ownPlans", {
  nl: { question: "Welke lidmaatschappen zijn er nog meer, en worden die verlengd?" },
  en: { question: "What other plans are there, and do they renew?" },
  fr: { question: "Quelles sont les autres formules, et se renouvellent-elles ?" },
  de: { question: "Welche Tarife gibt es noch, und verlängern sie sich?" },
});
