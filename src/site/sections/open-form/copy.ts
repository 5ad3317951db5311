import { defineCopy } from "~/site/define-copy";

export const openFormCopy = defineCopy("open-form", {
  nl: {
    title: "Je aanmelding | {product}",
    heading: "Je aanmelding",
    submit: "Aanmelding versturen",
  },
  en: {
    title: "Your signup | {product}",
    heading: "Your signup",
    submit: "Send my signup",
  },
  fr: {
    title: "Votre inscription | {product}",
    heading: "Votre inscription",
    submit: "Envoyer mon inscription",
  },
  de: {
    title: "Ihre Anmeldung | {product}",
    heading: "Ihre Anmeldung",
    submit: "Anmeldung absenden",
  },
});
