import { defineCopy } from "~/site/define-copy";

export const navigationCopy = defineCopy("landing.navigation", {
  nl: { howItWorks: "Hoe het werkt", pricing: "Prijzen", faq: "Vragen" },
  en: { howItWorks: "How it works", pricing: "Pricing", faq: "Questions" },
  fr: { howItWorks: "Le principe", pricing: "Tarifs", faq: "Questions" },
  de: { howItWorks: "So geht’s", pricing: "Preise", faq: "Fragen" },
});

export const mastheadCopy = defineCopy("sales", {
  nl: {
    edition: "Dossier: de informatiekloof",
  },
});
