import type { ProblemKinds } from "../problem-wording";

const href = "/admin/deliveries?show=undelivered";
/** These grow with every visitor or bot, and lose nothing by waiting. */
const fewTimesADay = 6 * 60;

export const deliveryProblems = {
  failing: {
    tone: "bad",
    href,
    nl: {
      cause: "Afleveren bij {destination} mislukt sinds {since} ({failure}).",
      remedy: "De berichten blijven bewaard. Controleer de ontvanger en zijn adres.",
    },
    en: {
      cause: "Deliveries to {destination} have been failing since {since} ({failure}).",
      remedy: "The messages are kept. Check the receiver and its address.",
    },
  },
  pixelRefused: {
    tone: "bad",
    href,
    nl: {
      cause:
        "Het toegangstoken geeft sinds {since} geen toegang tot de pixel in {destination} ({failure}).",
      remedy:
        "De conversies blijven bewaard en kunnen tot zeven dagen later alsnog weg. Controleer het pixel-id, maak bij die pixel in Events Manager een nieuw token, zet beide in .env en herstart de server.",
    },
    en: {
      cause:
        "Since {since}, the access token has given no access to the pixel in {destination} ({failure}).",
      remedy:
        "The conversions are kept, and can still go up to seven days later. Check the pixel’s id, make a new token for that pixel in Events Manager, put both in .env and restart the server.",
    },
  },
  disabled: {
    tone: "bad",
    href,
    repeatMinutes: 1,
    nl: {
      cause:
        "{destination} meldde op {since} dat het adres niet meer bestaat ({failure}). Er gaat niets meer heen.",
      remedy:
        "De berichten blijven bewaard. Pas het adres aan, of verstuur ze opnieuw bij Afleveringen.",
    },
    en: {
      cause:
        "{destination} said on {since} that its address is gone ({failure}). Nothing more is sent there.",
      remedy: "The messages are kept. Correct the address, or replay them under Deliveries.",
    },
  },
  exhausted: {
    tone: "bad",
    href,
    repeatMinutes: 5,
    nl: {
      cause: "Berichten voor {destination} die na alle pogingen niet zijn afgeleverd: {count}.",
      remedy:
        "Ze blijven bewaard. Lees bij Afleveringen het antwoord van de ontvanger, en verstuur ze daar opnieuw.",
    },
    en: {
      cause: "Messages for {destination} that are undelivered after every attempt: {count}.",
      remedy: "They are kept. Read the receiver’s answer under Deliveries, and replay them there.",
    },
  },
  retrying: {
    tone: "warning",
    href,
    nl: {
      cause:
        "Leads die {destination} meer dan eens niet aannam, terwijl andere wel aankomen: {count}.",
      remedy: "Ze worden opnieuw geprobeerd. Lees bij Afleveringen het antwoord van de ontvanger.",
    },
    en: {
      cause:
        "Leads that {destination} failed to take more than once, while others arrive: {count}.",
      remedy: "They will be tried again. Read the receiver’s answer under Deliveries.",
    },
  },
  backlog: {
    tone: "warning",
    href,
    nl: {
      cause: "Leads die al meer dan een kwartier op hun beurt wachten voor {destination}: {count}.",
      remedy: "Verhoog ratePerSecond als de ontvanger meer aankan.",
    },
    en: {
      cause: "Leads that have waited over 15 minutes for their turn at {destination}: {count}.",
      remedy: "Raise ratePerSecond if the receiver can take more.",
    },
  },
  removed: {
    tone: "bad",
    href,
    nl: {
      cause:
        "{destination} staat niet meer in de instellingen. Berichten die er nog op wachten: {count}.",
      remedy: "Zet de bestemming terug, of stuur ze bij Afleveringen naar de huidige bestemmingen.",
    },
    en: {
      cause:
        "{destination} is no longer in the settings. Messages that still wait for it: {count}.",
      remedy: "Put the destination back, or send them to the present ones under Deliveries.",
    },
  },
  unrouted: {
    tone: "bad",
    href,
    repeatMinutes: fewTimesADay,
    nl: {
      cause: "Berichten zonder bestemming: {count} ({flows}).",
      remedy: "Geef elk van deze flows een bestemming, en verstuur ze opnieuw bij Afleveringen.",
    },
    en: {
      cause: "Messages without a destination: {count} ({flows}).",
      remedy: "Give each of these flows a destination, and replay them under Deliveries.",
    },
  },
  held: {
    tone: "warning",
    href: "/admin/leads?status=held",
    repeatMinutes: fewTimesADay,
    nl: {
      cause:
        "Aanmeldingen vastgehouden als mogelijke bot: {count}. Automatisch invullen of een druk netwerk kan ook de oorzaak zijn.",
      remedy: "Bekijk ze bij Leads, en geef de echte vrij.",
    },
    en: {
      cause:
        "Signups held back as suspected bots: {count}. Autofill or a busy network can be the cause too.",
      remedy: "Review them under Leads, and release the real ones.",
    },
  },
} satisfies ProblemKinds;
