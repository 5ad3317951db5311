import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

export const quizCopy = defineCopy("quiz", {
  nl: {
    countdown: {
      heading: "Ben je er klaar voor?",
      text: "De Challenge begint over",
      skip: "Meteen beginnen",
    },
    guess: {
      panels: "Het dossier",
      label: "Jouw schatting van de winst op {stake}",
      action: "Bevestig mijn schatting",
    },
    result: {
      eyebrow: "De uitkomst",
      yours: "Jouw schatting",
      actual: "Uitkomst",
      action: "Naar de bonusvraag",
    },
    feedback: {
      exact: {
        verdict: "Raak",
        messages: [
          "Precies goed. Had je het dossier al eens gelezen?",
          "In de roos. Scherper schatten kan bijna niet.",
          "Je zit er vrijwel bovenop. Knap gerekend.",
        ],
      },
      close: {
        verdict: "Bijna",
        messages: [
          "Dat scheelde weinig. Je hebt er gevoel voor.",
          "Net ernaast, maar je zat heel dichtbij.",
          "Sterke schatting: hooguit een tiende ernaast.",
        ],
      },
      tooLow: {
        verdict: "Te laag",
        messages: [
          "Iets te voorzichtig: het was meer.",
          "Goede richting, maar er kon nog wat bij.",
          "Je was te bescheiden. De winst lag hoger.",
        ],
      },
      tooHigh: {
        verdict: "Te hoog",
        messages: [
          "Iets te optimistisch: het was minder.",
          "Je schoot er een stukje overheen.",
          "Zo hard ging het nu ook weer niet.",
        ],
      },
      farOff: {
        verdict: "Ver ernaast",
        messages: [
          "Dat zag je niet aankomen, hè?",
          "Dit dossier liep heel anders dan je dacht.",
          "Geen zorgen: voor de loting telt je score niet.",
        ],
      },
    },
    bonus: {
      eyebrow: "Bonusvraag · geen goed of fout",
      label: "Jouw eigen winst op {stake}",
      action: "Vergelijk mijn winst",
    },
    bonusResult: {
      eyebrow: "Naast elkaar",
      less: "Dat scheelt {difference}",
      more: "Jij ligt {difference} voor",
      same: "Precies gelijk",
      text: "Dezelfde inleg, dezelfde periode. Dit dossier is achteraf gekozen omdat het goed afliep; lang niet elke transactie doet dat.",
      yours: "Jij",
    },
    comparison: {
      eyebrow: "De vergelijking",
      question: "Wie heeft er sinds 2014 een hoger rendement?",
      text: "Twee van de drie beleggen voor hun beroep.",
      action: "Bevestig mijn keuze",
      roles: {
        legend: "legendarische belegger",
        manager: "CEO van een vermogensbeheerder",
        politician: "politicus",
      },
    },
    market: {
      who: "De politicus",
      right: "Klopt! {who} was veruit de beste investeerder...",
      wrong: "Helaas! Dat is incorrect. {who} behaalde de beste rendementen van de drie...",
      eyebrow: "Rendement in 2024",
      heading: "{factor}x beter dan de markt",
      market: "De markt",
      action: "Naar de laatste vraag",
    },
    investment: {
      eyebrow: "Laatste vraag",
      question: "Wat had jij begin 2024 ingelegd?",
      label: "Bedrag in euro’s",
      placeholder: "Bijvoorbeeld 1.000",
      suggestions: "Kies een bedrag",
      profit: "Winst bij {quizReturn}",
      total: "Eind 2024",
      text: "Een terugblik op één jaar, vóór kosten en belasting. Geen voorspelling.",
      action: "Rond de Challenge af",
      errors: {
        empty: "Vul een bedrag in",
        unreadable: "Dit bedrag kunnen we niet lezen. Schrijf het als 1.000 of 2.500,50",
        notPositive: "Vul een bedrag boven nul in",
        tooLarge: "Vul een bedrag van maximaal 10 miljoen in",
      },
    },
  },
});

export type QuizCopy = CopyOf<typeof quizCopy>;

const firstExample = defineCopy("quiz-case-1", {
  nl: {
    who: "Een congreslid",
    eyebrow: "Dossier 1 van 2",
    question: "Hoeveel winst in {weeks} weken?",
    panels: [
      {
        label: "{boughtOn}",
        figure: "{buyPrice}",
        text: "{who} koopt voor die koers een mijnbouwaandeel.",
      },
      {
        label: "{endedOn}",
        figure: "{endPrice}",
        text: "De koers piekt. Na {weeks} weken gaan de aandelen weg.",
      },
      {
        label: "Stel: de inleg is",
        figure: "{stake}",
        text: "Hoeveel winst blijft er dan over? Schuif naar je schatting.",
      },
    ],
    outcome: "{gain} op een denkbeeldige inleg van {stake}.",
    bonusQuestion: "En wat had jij verdiend?",
    bonusText:
      "Stel dat je op {boughtOn} zelf {stake} had belegd, op jouw manier. Hoeveel winst had je {weeks} weken later gehad?",
    bonusLabel: "Dossier 1",
    onward: "Open dossier 2",
  },
});

const anyTrade = {
  who: "Een politicus",
  question: "Hoeveel winst zat hierin?",
  panels: {
    0: { text: "{who} koopt voor die koers aandelen." },
    1: { text: "Op die dag staat het aandeel op deze koers." },
  },
  bonusQuestion: "En wat had jij verdiend?",
  bonusText:
    "Stel dat je op {boughtOn} zelf {stake} had belegd, op jouw manier. Hoeveel winst had je op {endedOn} gehad?",
};

export const firstCaseCopy = withNeutralWording(firstExample, { firstTrade: { nl: anyTrade } });

export type QuizCaseCopy = CopyOf<typeof firstCaseCopy>;

const secondExample = defineCopy<QuizCaseCopy>("quiz-case-2", {
  nl: {
    who: "Een senator",
    eyebrow: "Dossier 2 van 2",
    question: "En na {weeks} weken geduld?",
    panels: [
      {
        label: "{boughtOn}",
        figure: "{buyPrice}",
        text: "{who} koopt voor die koers aandelen en houdt ze vast.",
      },
      {
        label: "{endedOn}",
        figure: "{endPrice}",
        text: "Na {weeks} weken volgt de verkoop, tegen deze koers.",
      },
      {
        label: "Stel: de inleg is",
        figure: "{stake}",
        text: "Hoeveel winst blijft er dan over? Schuif naar je schatting.",
      },
    ],
    outcome: "{gain} op een denkbeeldige inleg van {stake}.",
    bonusQuestion: "Hoe was jouw beursjaar?",
    bonusText:
      "Stel dat je op {boughtOn} zelf {stake} had belegd, op jouw manier. Hoeveel winst had je op {endedOn} gehad?",
    bonusLabel: "Dossier 2",
    onward: "Naar de vergelijking",
  },
});

export const secondCaseCopy = withNeutralWording(secondExample, { secondTrade: { nl: anyTrade } });
