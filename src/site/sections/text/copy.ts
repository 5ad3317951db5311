import { defineCopy, withLines } from "~/site/define-copy";

const written = defineCopy("text", {
  nl: {
    eyebrow: "",
    heading: "Openbaar, maar goed verstopt",
    body: "Amerikaanse politici moeten hun aandelentransacties melden. Die meldingen zijn openbaar, maar staan verspreid over losse formulieren.\n{product} leest ze voor je en stuurt je de kern: wie, wat, hoeveel en wanneer.",
  },
  en: {
    eyebrow: "",
    heading: "Public, but well hidden",
    body: "US politicians have to disclose their stock trades. Those filings are public, but scattered across separate forms.\n{product} reads them for you and sends you the essentials: who, what, how much and when.",
  },
  fr: {
    eyebrow: "",
    heading: "Public, mais bien caché",
    body: "Les élus américains doivent déclarer leurs transactions en Bourse. Ces déclarations sont publiques, mais dispersées dans une multitude de formulaires.\n{product} les lit pour vous et vous en envoie l’essentiel : qui, quoi, combien et quand.",
  },
  de: {
    eyebrow: "",
    heading: "Öffentlich, aber gut versteckt",
    body: "US-Politiker müssen ihre Aktiengeschäfte melden. Diese Meldungen sind öffentlich, aber über viele einzelne Formulare verstreut.\n{product} liest sie für Sie und schickt Ihnen das Wesentliche: wer, was, wie viel und wann.",
  },
});

export const textCopy = withLines(written, "body");
