import { type CopyOf, defineCopy } from "~/site/define-copy";

export const signupCopy = defineCopy("sales", {
  nl: {
    signup: {
      eyebrow: "Begin bij de uitleg",
      heading: "De volgende melding komt eraan. Lees je mee?",
      points: [
        "Waar politici hun transacties melden",
        "Hoe een melding een alert wordt",
        "Wat je er wel en niet mee kunt",
      ],
    },
    popup: {
      eyebrow: "Gratis uitleg",
      text: "Vul je naam en e-mailadres in, dan ga je meteen door naar de uitleg. Je zit nergens aan vast.",
      success: {
        title: "Bedankt voor je aanmelding!",
        description: "Je gegevens zijn succesvol verzonden.",
      },
    },
  },
});

export type SignupCopy = CopyOf<typeof signupCopy>["signup"];
