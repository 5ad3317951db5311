import { defineCopy } from "~/site/define-copy";

export const toFormCopy = defineCopy("landing.hero.toForm", {
  nl: "Meld je gratis aan",
  en: "Sign up for free",
  fr: "S’inscrire gratuitement",
  de: "Kostenlos anmelden",
});
