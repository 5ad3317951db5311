import { defineCopy, withLines } from "~/site/define-copy";

const written = defineCopy("button", {
  nl: { eyebrow: "", heading: "Lees mee met Washington", body: "", label: "Ga verder" },
  en: { eyebrow: "", heading: "Follow Washington’s trades", body: "", label: "Continue" },
  fr: {
    eyebrow: "",
    heading: "Suivez les transactions de Washington",
    body: "",
    label: "Continuer",
  },
  de: { eyebrow: "", heading: "Lesen Sie mit, was Washington handelt", body: "", label: "Weiter" },
});

export const buttonCopy = withLines(written, "body");
