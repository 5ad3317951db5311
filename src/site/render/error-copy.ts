import type { Language } from "~/domain/text/language";
import type { ErrorScreenCopy } from "./error-screen";

/** Apart from the other copy: it must show even when a page cannot be made from the settings. */
export const errorScreens: Record<Language, ErrorScreenCopy> = {
  nl: {
    heading: "Er is iets misgegaan",
    text: "Deze pagina kon niet worden geladen. Opnieuw laden helpt meestal.",
    reload: "Laad de pagina opnieuw",
  },
  en: {
    heading: "Something went wrong",
    text: "This page could not be loaded. Reloading usually helps.",
    reload: "Reload the page",
  },
  fr: {
    heading: "Une erreur est survenue",
    text: "Cette page n’a pas pu être chargée. Il suffit souvent de la recharger.",
    reload: "Recharger la page",
  },
  de: {
    heading: "Etwas ist schiefgelaufen",
    text: "Diese Seite konnte nicht geladen werden. Meist hilft es, sie neu zu laden.",
    reload: "Seite neu laden",
  },
};
