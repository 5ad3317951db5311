import { type CopyOf, defineCopy } from "~/site/define-copy";

export const siteCopy = defineCopy("site", {
  nl: {
    ribbon: { label: "Voorbeeld", note: "Cijfers en timers zijn ter illustratie" },
    vat: { included: "incl. btw", excluded: "excl. btw ({total} incl. btw)" },
    risk: "Resultaten uit het verleden bieden geen garantie voor de toekomst. Je kunt je inleg verliezen.",
    exampleFigures: "Voorbeeldcijfers.",
    languages: "Taal",
    sections: "Op deze pagina",
    close: "Sluiten",
    carousel: {
      previous: "Vorige",
      next: "Volgende",
      pause: "Pauzeren",
      play: "Afspelen",
      slide: "Toon {n} van {total}",
    },
    footer: {
      label: "Meer informatie",
      company: [
        "{company}",
        "{companyAddress}",
        "KvK {registration} · Btw {vatNumber}",
        "{supportEmail}",
      ],
      privacy: "Privacy",
      support: "Support",
      terms: "Voorwaarden",
      companyPage: "Bedrijfsgegevens",
      disclaimer:
        "{product} geeft geen financieel advies. We volgen openbare meldingen, die tot 45 dagen na een transactie kunnen verschijnen. Beleggen brengt risico’s met zich mee: je kunt je inleg geheel of gedeeltelijk verliezen.",
      sources: "Bronnen",
    },
  },
  en: {
    ribbon: { label: "Preview", note: "Figures and timers are examples" },
    vat: { included: "incl. VAT", excluded: "Ex. VAT ({total} incl. VAT)" },
    risk: "Past performance is no guarantee of future results. You can lose the money you invest.",
    exampleFigures: "Example figures.",
    languages: "Language",
    sections: "On this page",
    close: "Close",
    carousel: {
      previous: "Previous",
      next: "Next",
      pause: "Pause",
      play: "Play",
      slide: "Show {n} of {total}",
    },
    footer: {
      label: "More information",
      company: [
        "{company}",
        "{companyAddress}",
        "Chamber of Commerce no. {registration} · VAT {vatNumber}",
        "{supportEmail}",
      ],
      privacy: "Privacy",
      support: "Support",
      terms: "Terms",
      companyPage: "Company details",
      disclaimer:
        "{product} does not give financial advice. We follow public filings, which can appear up to 45 days after a trade. Investing carries risk: you can lose some or all of the money you put in.",
      sources: "Sources",
    },
  },
  fr: {
    ribbon: { label: "Aperçu", note: "Chiffres et compteurs d’exemple" },
    vat: { included: "TTC", excluded: "HT ({total} TTC)" },
    risk: "Les performances passées ne préjugent pas des performances futures. Vous pouvez perdre le capital investi.",
    exampleFigures: "Chiffres donnés à titre d’exemple.",
    languages: "Langue",
    sections: "Sur cette page",
    close: "Fermer",
    carousel: {
      previous: "Précédent",
      next: "Suivant",
      pause: "Pause",
      play: "Lecture",
      slide: "Afficher {n} sur {total}",
    },
    footer: {
      label: "En savoir plus",
      company: [
        "{company}",
        "{companyAddress}",
        "Registre du commerce n° {registration}",
        "TVA {vatNumber}",
        "{supportEmail}",
      ],
      privacy: "Confidentialité",
      support: "Assistance",
      terms: "Conditions générales",
      companyPage: "Mentions légales",
      disclaimer:
        "{product} ne fournit aucun conseil financier. Nous suivons des déclarations publiques, qui peuvent paraître jusqu’à 45 jours après une transaction. Investir comporte des risques : vous pouvez perdre tout ou partie de votre capital.",
      sources: "Sources",
    },
  },
  de: {
    ribbon: { label: "Vorschau", note: "Zahlen und Timer sind Beispiele" },
    vat: { included: "inkl. MwSt.", excluded: "zzgl. MwSt. ({total} inkl. MwSt.)" },
    risk: "Die frühere Wertentwicklung ist keine Garantie für künftige Ergebnisse. Sie können Ihr eingesetztes Kapital verlieren.",
    exampleFigures: "Beispielzahlen.",
    languages: "Sprache",
    sections: "Auf dieser Seite",
    close: "Schließen",
    carousel: {
      previous: "Zurück",
      next: "Weiter",
      pause: "Anhalten",
      play: "Abspielen",
      slide: "{n} von {total} anzeigen",
    },
    footer: {
      label: "Weitere Informationen",
      company: [
        "{company}",
        "{companyAddress}",
        "Handelsregister-Nr. {registration}",
        "USt-IdNr. {vatNumber}",
        "{supportEmail}",
      ],
      privacy: "Datenschutz",
      support: "Hilfe",
      terms: "AGB",
      companyPage: "Impressum",
      disclaimer:
        "{product} bietet keine Anlageberatung. Wir verfolgen öffentliche Meldungen, die bis zu 45 Tage nach einer Transaktion erscheinen können. Geldanlagen sind mit Risiken verbunden: Sie können Ihr Kapital ganz oder teilweise verlieren.",
      sources: "Quellen",
    },
  },
});

export type SiteCopy = CopyOf<typeof siteCopy>;

export const exportedCopy = defineCopy("exported", {
  nl: {
    needsScripts: "Dit formulier heeft JavaScript nodig. Zet het aan en laad de pagina opnieuw.",
  },
  en: {
    needsScripts: "This form needs JavaScript. Please switch it on and reload the page.",
  },
  fr: {
    needsScripts: "Ce formulaire a besoin de JavaScript. Activez-le, puis rechargez la page.",
  },
  de: {
    needsScripts:
      "Dieses Formular benötigt JavaScript. Bitte schalten Sie es ein und laden Sie die Seite neu.",
  },
});
