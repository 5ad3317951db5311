const nl = {
  title: "Pagina bewerken",
  loading: "De editor wordt geladen…",
  needsScripts:
    "De editor heeft JavaScript nodig. Zet dat aan en laad deze pagina opnieuw. Bekijken, publiceren en terugzetten kan ook zonder.",
  unknown: "Er is geen pagina met het adres {path}. Kies er een uit de lijst.",
  noVariant:
    "De test {test} heeft geen variant {variant} die je hier kunt bewerken. Een test die is afgelopen of in funnel.yaml staat, ligt vast.",
  back: "Terug",
  preview: "Voorvertoning",
  history: "Geschiedenis",
  publish: "Publiceren",
  placeholders: {
    planParts: {
      "": "Prijs",
      Vat: "Btw-vermelding",
      Former: "Van-prijs",
      Saving: "Besparing",
      Discount: "Korting",
      Next: "Prijs na de einddatum",
      EndsOn: "Einddatum",
      PerMonth: "Omgerekend per maand",
      SavingOnMonthly: "Besparing op maandelijks",
      DiscountOnMonthly: "Korting op maandelijks",
    },
    claims: "Claims",
    general: "Overig",
    generalNames: {
      product: "Productnaam",
      company: "Bedrijfsnaam",
      supportEmail: "Supportadres",
      prize: "Te winnen bedrag",
      paybackMonths: "Maanden tot levenslang loont",
    },
  },
};

const en: typeof nl = {
  title: "Edit page",
  loading: "Loading the editor…",
  needsScripts:
    "The editor needs JavaScript. Turn that on and reload this page. You can preview, publish and restore without it.",
  unknown: "There is no page at {path}. Choose one from the list.",
  noVariant:
    "The test {test} has no variant {variant} that you can edit here. A test that has ended, or that is written in funnel.yaml, is locked.",
  back: "Back",
  preview: "Preview",
  history: "History",
  publish: "Publish",
  placeholders: {
    planParts: {
      "": "Price",
      Vat: "VAT note",
      Former: "Former price",
      Saving: "Saving",
      Discount: "Discount",
      Next: "Price after the deadline",
      EndsOn: "Deadline",
      PerMonth: "Worked out per month",
      SavingOnMonthly: "Saving on monthly",
      DiscountOnMonthly: "Discount on monthly",
    },
    claims: "Claims",
    general: "Other",
    generalNames: {
      product: "Product name",
      company: "Company name",
      supportEmail: "Support address",
      prize: "Quiz prize",
      paybackMonths: "Months until lifetime pays off",
    },
  },
};

export const editorScreenCopy = { nl, en };
