import { defineCopy } from "~/site/define-copy";

export const captureCopy = defineCopy("capture", {
  nl: {
    meta: {
      title: "Exclusieve Toegang | {product}",
      description:
        "Krijg een alert zodra een Amerikaanse politicus een aandelentransactie meldt. Probeer {product} 7 dagen gratis.",
    },
    eyebrows: {
      general: "Zie wat Washington koopt",
      tiktok: "Voor kijkers op TikTok",
      instagram: "Voor volgers op Instagram",
    },
    heading: "Exclusieve Toegang",
    offer: "7 dagen gratis, daarna {trial} per maand {trialVat}.",
    formHeading: "Meld je aan",
    points: [
      "Een alert zodra een Amerikaanse politicus een transactie meldt",
      "Elke week een analyse in gewone taal",
      "Jij beslist, en je geld blijft bij je eigen broker",
    ],
    form: { submit: "Ga naar {product}" },
  },
  en: {
    meta: {
      title: "Exclusive Access | {product}",
      description:
        "Get an alert whenever a US politician discloses a stock trade. Try {product} free for 7 days.",
    },
    eyebrows: {
      general: "See what Washington buys",
      tiktok: "For our TikTok viewers",
      instagram: "For our Instagram followers",
    },
    heading: "Exclusive Access",
    offer: "Free for 7 days, then {trial} a month {trialVat}.",
    formHeading: "Sign up",
    points: [
      "An alert whenever a US politician discloses a trade",
      "A weekly analysis in plain English",
      "You decide, and your money stays with your own broker",
    ],
    form: { submit: "Join {product}" },
  },
});

export const proofCopy = defineCopy("capture-proof", {
  nl: {
    meta: {
      title: "Kijk mee met Washington | {product}",
      description:
        "Amerikaanse politici moeten hun aandelentransacties melden. Jij krijgt er een alert van. De eerste 7 dagen zijn gratis.",
    },
    badges: ["Community van {members}+ beleggers", "Met besloten community"],
    heading: "Kijk mee met Washington",
    offer: "7 dagen gratis, daarna {trial} per maand {trialVat}.",
    formHeading: "Meld je aan",
    proofLabel: "Waarom beleggers meekijken",
    proof: [
      {
        figure: "{return2024}",
        text: "rendement behaalde één politicus in 2024. De markt deed {market2024}.",
      },
      {
        figure: "{tradesMillions} mln+",
        text: "transacties zijn er al gevolgd, allemaal uit openbare meldingen.",
      },
      {
        figure: "24 uur",
        text: "Binnen die tijd na een openbare melding staat de alert op je telefoon.",
      },
    ],
    form: {
      name: "Voor- en achternaam",
      submit: "Start met winnen op de markt",
      errors: { name_required: "Voer zowel je voornaam als achternaam in" },
    },
  },
});

export const waitingListCopy = defineCopy("waiting-list", {
  nl: {
    meta: {
      title: "Wachtlijst | {product}",
      description: "Zet je op de wachtlijst van {product} en hoor het wanneer er weer plek is.",
    },
    eyebrow: "Wachtlijst",
    heading: "Hoor het als eerste",
    offer: "We mailen je zodra er weer plek is.",
    formHeading: "Zet je op de lijst",
    points: ["Elke maand komen er nieuwe plekken vrij", "Het is gratis en je zit nergens aan vast"],
    form: { submit: "Zet mij op de wachtlijst", success: { title: "Je staat op de wachtlijst" } },
  },
  en: {
    meta: {
      title: "Waiting list | {product}",
      description: "Join the {product} waiting list and hear when places open up again.",
    },
    eyebrow: "Waiting list",
    heading: "Be the first to know",
    offer: "We’ll email you when places open up.",
    formHeading: "Join the list",
    points: ["New places open up every month", "It’s free and commits you to nothing"],
    form: { submit: "Put me on the list", success: { title: "You’re on the waiting list" } },
  },
  fr: {
    meta: {
      title: "Liste d’attente | {product}",
      description:
        "Inscrivez-vous sur la liste d’attente de {product} pour savoir quand des places se libèrent.",
    },
    eyebrow: "Liste d’attente",
    heading: "Restez informé",
    offer: "Nous vous écrirons dès qu’une place se libère.",
    formHeading: "Inscrivez-vous",
    points: ["De nouvelles places s’ouvrent chaque mois", "C’est gratuit et sans engagement"],
    form: {
      submit: "M’inscrire sur la liste",
      success: { title: "Vous êtes sur la liste d’attente" },
    },
  },
  de: {
    meta: {
      title: "Warteliste | {product}",
      description:
        "Tragen Sie sich in die Warteliste von {product} ein und erfahren Sie, wann wieder Plätze frei sind.",
    },
    eyebrow: "Warteliste",
    heading: "Bald wieder frei",
    offer: "Wir schreiben Ihnen, sobald Plätze frei werden.",
    formHeading: "Jetzt eintragen",
    points: ["Jeden Monat werden neue Plätze frei", "Kostenlos und unverbindlich"],
    form: { submit: "Auf die Warteliste", success: { title: "Sie stehen auf der Warteliste" } },
  },
});

export const startCopy = defineCopy("start", {
  nl: {
    meta: {
      title: "Investeer zoals een insider | {product}",
      description:
        "Zie welke aandelen Amerikaanse politici kopen en verkopen, zodra ze het melden.",
    },
  },
});

export const withoutTrialCopy = defineCopy("capture.withoutTrial", {
  nl: {
    offer: "Meld je aan en ontdek hoe je meekijkt met Washington.",
    description:
      "Amerikaanse politici moeten hun aandelentransacties melden. Ontdek hoe je er met {product} een alert van krijgt.",
  },
  en: {
    offer: "Sign up and see how to follow Washington’s trades.",
    description:
      "US politicians have to disclose their stock trades. See how {product} alerts you to them.",
  },
});
