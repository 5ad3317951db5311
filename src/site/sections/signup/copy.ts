import { type CopyOf, defineCopy, withWordingIfOff } from "~/site/define-copy";

const withVideo = defineCopy("sales", {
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

export const signupCopy = withWordingIfOff(withVideo, "/vsl", {
  nl: {
    signup: {
      eyebrow: "Meld je aan",
      points: [
        "Aanmelden is gratis",
        "Je sluit geen abonnement af",
        "Nieuws mailen we alleen als je dat aanvinkt",
      ],
    },
    popup: {
      eyebrow: "Gratis aanmelden",
      text: "Vul je naam en e-mailadres in. Je zit nergens aan vast.",
    },
  },
});

export type SignupCopy = CopyOf<typeof signupCopy>["signup"];
