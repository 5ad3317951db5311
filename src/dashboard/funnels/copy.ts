const nl = {
  title: "Funnels",
  text: "Hoeveel bezoekers elke stap halen. Het gearceerde deel haakte sinds de vorige stap af; rood is het grootste lek.",
  branched: "{count} kozen 7 dagen",
  lost: "−{share}",
  finish: "{share} haalt het einde",
  empty: "Niemand heeft deze pagina’s in deze selectie geopend.",
  each: {
    capture: {
      heading: "Aanmeldpagina’s",
      text: "/capture, /join, /start-…, /fb2 en de wachtlijst.",
    },
    challenge: {
      heading: "Challenge",
      text: "Van aanmelding tot het einde van de quiz.",
    },
    trial: {
      heading: "Proefperiode",
      text: "Wie niet voor 30 dagen kiest, gaat naar de checkout voor 7 dagen.",
    },
    video: {
      heading: "Verkoopvideo",
      text: "De video op /vsl en het aanbod erna.",
    },
    questionnaire: {
      heading: "Facebook-vragenlijst",
      text: "De vijf vragen op /questionnaire-fb.",
    },
    homeVideo: {
      heading: "Video op de hoofdpagina",
      text: "Hoe ver bezoekers kijken.",
    },
  },
  answers: "Antwoorden op de vragenlijst",
  answersText: "Vrije tekst, zoals iemands doel, staat bij de lead en in de export.",
  answerHeadings: ["Antwoord", "Aantal", "Aandeel"],
  freeText: "Anders",
  noAnswers: "Niemand heeft de vragenlijst in deze selectie ingevuld.",
};

const en: typeof nl = {
  title: "Funnels",
  text: "How many visitors reach each step. The hatched part dropped out since the step before; red is the largest leak.",
  branched: "{count} chose 7 days",
  lost: "−{share}",
  finish: "{share} reach the end",
  empty: "Nobody opened these pages in this selection.",
  each: {
    capture: {
      heading: "Capture pages",
      text: "/capture, /join, /start-…, /fb2 and the waiting list.",
    },
    challenge: {
      heading: "Challenge",
      text: "From signup to the end of the quiz.",
    },
    trial: {
      heading: "Trial",
      text: "Those who do not choose 30 days go to the 7-day checkout.",
    },
    video: {
      heading: "Sales video",
      text: "The video on /vsl and the offer after it.",
    },
    questionnaire: {
      heading: "Facebook questionnaire",
      text: "The five questions on /questionnaire-fb.",
    },
    homeVideo: {
      heading: "Video on the main page",
      text: "How far visitors watch.",
    },
  },
  answers: "Survey answers",
  answersText: "Free text, such as someone’s goal, is with the lead and in the export.",
  answerHeadings: ["Answer", "Count", "Share"],
  freeText: "Other",
  noAnswers: "Nobody answered the survey in this selection.",
};

export const funnelsCopy = { nl, en };
