import { defineCopy, withLines } from "~/site/define-copy";

const written = defineCopy("picture-text", {
  nl: {
    eyebrow: "",
    heading: "Van Washington naar je telefoon",
    body: "Zodra een melding openbaar is, zetten wij haar om in gewone taal.\nWat je ermee doet, beslis je zelf. Je geld blijft bij je eigen broker.",
    alt: "",
  },
  en: {
    eyebrow: "",
    heading: "From Washington to your phone",
    body: "Once a filing is public, we put it into plain English.\nWhat you do with it is up to you. Your money stays with your own broker.",
    alt: "",
  },
  fr: {
    eyebrow: "",
    heading: "De Washington à votre téléphone",
    body: "Dès qu’une déclaration est publique, nous la traduisons en langage clair.\nÀ vous de décider de la suite. Votre argent reste chez votre courtier.",
    alt: "",
  },
  de: {
    eyebrow: "",
    heading: "Von Washington auf Ihr Handy",
    body: "Sobald eine Meldung öffentlich ist, übersetzen wir sie in klare Sprache.\nWas Sie daraus machen, entscheiden Sie selbst. Ihr Geld bleibt bei Ihrem eigenen Broker.",
    alt: "",
  },
});

export const pictureTextCopy = withLines(written, "body");
