import { type CopyOf, defineCopy } from "~/site/define-copy";

export const notFoundCopy = defineCopy("not-found", {
  nl: {
    meta: {
      title: "Pagina niet gevonden | {product}",
      description: "De pagina die je zoekt bestaat niet of is verwijderd.",
    },
    eyebrow: "Dit dossier is leeg",
    heading: "Pagina niet gevonden",
    text: "De pagina die je zoekt bestaat niet of is verwijderd.",
    home: "Naar de hoofdpagina",
    support: "Stel een vraag",
  },
  en: {
    meta: {
      title: "Page not found | {product}",
      description: "The page you’re looking for doesn’t exist or has been removed.",
    },
    eyebrow: "Nothing on file",
    heading: "Page not found",
    text: "The page you’re looking for doesn’t exist or has been removed.",
    home: "Go to the main page",
    support: "Ask a question",
  },
  fr: {
    meta: {
      title: "Page introuvable | {product}",
      description: "La page que vous cherchez n’existe pas ou a été supprimée.",
    },
    eyebrow: "Rien au dossier",
    heading: "Page introuvable",
    text: "La page que vous cherchez n’existe pas ou a été supprimée.",
    home: "Retour à l’accueil",
    support: "Poser une question",
  },
  de: {
    meta: {
      title: "Seite nicht gefunden | {product}",
      description: "Die gesuchte Seite existiert nicht oder wurde entfernt.",
    },
    eyebrow: "Nichts in den Akten",
    heading: "Seite nicht gefunden",
    text: "Die gesuchte Seite existiert nicht oder wurde entfernt.",
    home: "Zur Startseite",
    support: "Frage stellen",
  },
});

export type NotFoundCopy = CopyOf<typeof notFoundCopy>;
