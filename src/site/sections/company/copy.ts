import { type CopyOf, defineCopy } from "~/site/define-copy";

export const companyCopy = defineCopy("company", {
  nl: {
    meta: {
      title: "Bedrijfsgegevens | {product}",
      description:
        "Wie er achter {product} zit: naam, adres, KvK-nummer, btw-nummer en e-mailadres.",
    },
    eyebrow: "Wie we zijn",
    heading: "Bedrijfsgegevens",
    text: "Dit is het bedrijf achter {product}. Hier sluit je ook je lidmaatschap af.",
    details: [
      { label: "Bedrijfsnaam", value: "{company}" },
      { label: "Adres", value: "{companyAddress}" },
      { label: "Vertegenwoordigd door", value: "{representative}" },
      { label: "KvK-nummer", value: "{registration}" },
      { label: "Btw-nummer", value: "{vatNumber}" },
    ],
    email: { label: "E-mail", value: "{supportEmail}" },
  },
  en: {
    meta: {
      title: "Company details | {product}",
      description:
        "Who runs {product}: name, address, registration number, VAT number and email address.",
    },
    eyebrow: "Who we are",
    heading: "Company details",
    text: "This is the company behind {product}, and the one your membership is with.",
    details: [
      { label: "Company name", value: "{company}" },
      { label: "Address", value: "{companyAddress}" },
      { label: "Represented by", value: "{representative}" },
      { label: "Dutch Chamber of Commerce no.", value: "{registration}" },
      { label: "VAT number", value: "{vatNumber}" },
    ],
    email: { label: "Email", value: "{supportEmail}" },
  },
  fr: {
    meta: {
      title: "Mentions légales | {product}",
      description:
        "L’éditeur de {product} : dénomination, adresse, immatriculation, numéro de TVA et e-mail.",
    },
    eyebrow: "Qui sommes-nous ?",
    heading: "Mentions légales",
    text: "Voici la société qui édite {product} et auprès de laquelle vous vous abonnez.",
    details: [
      { label: "Dénomination sociale", value: "{company}" },
      { label: "Siège social", value: "{companyAddress}" },
      { label: "Représentant légal", value: "{representative}" },
      { label: "Registre du commerce néerlandais (KvK)", value: "{registration}" },
      { label: "Numéro de TVA intracommunautaire", value: "{vatNumber}" },
    ],
    email: { label: "E-mail", value: "{supportEmail}" },
  },
  de: {
    meta: {
      title: "Impressum | {product}",
      description:
        "Der Anbieter von {product}: Firma, Anschrift, Registernummer, USt-IdNr. und E-Mail-Adresse.",
    },
    eyebrow: "Angaben zum Anbieter",
    heading: "Impressum",
    text: "Dieses Unternehmen betreibt {product} und ist Ihr Vertragspartner.",
    details: [
      { label: "Firma", value: "{company}" },
      { label: "Anschrift", value: "{companyAddress}" },
      { label: "Vertreten durch", value: "{representative}" },
      { label: "Niederländisches Handelsregister (KvK)", value: "{registration}" },
      { label: "Umsatzsteuer-Identifikationsnummer", value: "{vatNumber}" },
    ],
    email: { label: "E-Mail", value: "{supportEmail}" },
  },
});

export type CompanyCopy = CopyOf<typeof companyCopy>;
