import { defineCopy } from "~/site/define-copy";

export const joinCopy = defineCopy("video-sales.join", {
  nl: {
    button: "Word lid",
    assurance: "30 dagen geld terug · Geen financieel advies",
  },
});
