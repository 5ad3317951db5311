import { defineCopy, withLines } from "~/site/define-copy";

const written = defineCopy("form", {
  nl: {
    eyebrow: "",
    heading: "Meld je gratis aan",
    list: "Je sluit geen abonnement af\nNieuws mailen we alleen als je dat aanvinkt",
    submit: "Meld mij aan",
  },
  en: {
    eyebrow: "",
    heading: "Sign up for free",
    list: "This starts no subscription\nWe only email news if you tick the box",
    submit: "Sign me up",
  },
  fr: {
    eyebrow: "",
    heading: "Inscrivez-vous gratuitement",
    list: "Vous ne souscrivez aucun abonnement\nNos actualités, seulement si vous cochez la case",
    submit: "M’inscrire",
  },
  de: {
    eyebrow: "",
    heading: "Kostenlos anmelden",
    list: "Sie schließen kein Abo ab\nNeuigkeiten gibt es nur, wenn Sie das Häkchen setzen",
    submit: "Jetzt anmelden",
  },
});

export const formCopy = withLines(written, "list");
