import { defineCopy, withWordingIfOff } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";
import type { FaqCopy } from "./view";

const withVideo = defineCopy<FaqCopy>("sales.faq", {
  nl: {
    eyebrow: "Veelgestelde vragen",
    heading: "Eerst nog even dit",
    items: [
      {
        question: "Wat gebeurt er als ik me aanmeld?",
        answer:
          "Je gaat meteen door naar de uitleg. Die is gratis en je sluit er geen abonnement mee af. Nieuws en aanbiedingen mailen we alleen als je dat aanvinkt.",
      },
      {
        question: "Is dit handel met voorkennis?",
        answer:
          "Nee. We gebruiken uitsluitend meldingen die al openbaar zijn en die iedereen mag inzien. Een melding zegt ook niet dat een politicus iets verkeerd deed.",
      },
      {
        question: "Ben ik na 45 dagen niet te laat?",
        answer:
          "Dat kan: de koers staat niet stil tussen transactie en melding. Daarom zie je in elke alert wat de koers sindsdien heeft gedaan, zodat je zelf kunt oordelen.",
      },
      {
        question: "Moet ik verstand van beleggen hebben?",
        answer:
          "De alerts zijn ook voor beginners te volgen. Je hebt wel een eigen broker met Amerikaanse aandelen nodig. Beleg alleen met geld dat je kunt missen.",
      },
      {
        question: "Vertellen jullie wat ik moet kopen?",
        answer:
          "Nee, we geven geen financieel advies. Je ziet wat er is gemeld en krijgt er uitleg bij. De keuze is aan jou, en je kunt je inleg verliezen.",
      },
      {
        question: "Wat kost het als ik lid wil worden?",
        answer:
          "Het lidmaatschap kost {monthly} per maand {monthlyVat} en is maandelijks opzegbaar. Bevalt het niet, dan krijg je binnen de eerste 30 dagen je geld terug.",
      },
    ],
    contact: {
      text: "Nog iets onduidelijk? Op werkdagen heb je binnen 24 uur antwoord.",
      link: "Stel je vraag",
    },
  },
});

export const salesFaq = withWordingIfOff(withVideo, "/vsl", {
  nl: {
    items: {
      0: {
        answer:
          "We bewaren wat je invult. Aanmelden is gratis en je sluit er geen abonnement mee af. Nieuws en aanbiedingen mailen we alleen als je dat aanvinkt.",
      },
    },
  },
});

export const lifetimeFaq = defineCopy<FaqCopy>("lifetime-offer.faq", {
  nl: {
    eyebrow: "Veelgestelde vragen",
    heading: "Voor je beslist",
    items: [
      {
        question: "Wat betekent levenslang precies?",
        answers: [
          "Je houdt toegang zolang {product} bestaat. Er is geen einddatum, geen verlenging en geen tweede rekening.",
        ],
      },
      {
        question: "Wanneer is levenslang voordeliger?",
        answers: [
          "Na ongeveer {paybackMonths} maanden. Dan heb je met {monthly} per maand ongeveer evenveel betaald als de eenmalige {lifetime}. Denk je korter lid te blijven, kies dan voor per maand.",
          "Hoe langer je lid blijft, hoe voordeliger het wordt: je betaalt één keer en daarna niets meer.",
        ],
      },
      {
        question: "Wat krijg ik als levenslang lid?",
        answers: [
          "Hetzelfde als ieder ander lid: een alert binnen 24 uur na elke nieuwe melding, de wekelijkse analyses en de besloten community. Handelen doe je bij je eigen broker.",
        ],
      },
      {
        question: "Verdien ik het bedrag terug met beleggen?",
        answers: [
          "Dat kan niemand je beloven. Politici melden een transactie tot 45 dagen later, en ook zij maken verlies. We geven geen financieel advies en je kunt je inleg verliezen.",
        ],
      },
      {
        question: "Kan ik mijn geld terugkrijgen?",
        answers: [
          "Ja. Mail binnen 30 dagen na je aankoop naar {supportEmail}, dan heb je je lidmaatschapsgeld binnen 48 uur terug.",
        ],
      },
    ],
    contact: {
      text: "Twijfel je nog ergens over? Op werkdagen antwoorden we binnen 24 uur.",
      link: "Stel je vraag",
    },
  },
});

export const holidayFaq = defineCopy<FaqCopy>(
  "holiday-offer.faq",
  {
    nl: {
      eyebrow: "Veelgestelde vragen",
      heading: "Voor je instapt",
      items: [
        {
          question: "Betaal ik echt maar één keer?",
          answers: [
            "Ja. Je betaalt eenmalig {holiday}, {holidayVat}, en houdt toegang zolang {product} bestaat. Er wordt niets verlengd.",
            "Ja. Wie tijdens de actie is ingestapt, houdt toegang zolang {product} bestaat. Er wordt niets verlengd.",
          ],
        },
        {
          question: "Wanneer ben ik goedkoper uit dan met een abonnement?",
          answers: [
            "Na ongeveer {holidayPayback} maanden, vergeleken met {trial} per maand: de prijs na een proefperiode. Elke maand daarna scheelt je dat bedrag.",
            "Zodra je aan maandbedragen meer kwijt zou zijn dan de eenmalige prijs.",
          ],
        },
        {
          question: "Moet ik mijn vakantiegeld ook beleggen?",
          answers: [
            "Nee. Je kunt eerst zo lang meekijken als je wilt. We geven geen financieel advies, en met beleggen kun je je inleg verliezen.",
          ],
        },
        {
          question: "Werkt het ook als ik op vakantie ben?",
          answers: [
            "Ja. De alerts komen binnen op je telefoon, overal waar je internet hebt. Liever even niet kijken? Dan lees je ze thuis terug.",
          ],
        },
        {
          question: "Wat als het me niet bevalt?",
          answers: [
            "Mail binnen 30 dagen na je aankoop naar {supportEmail}, dan heb je je lidmaatschapsgeld binnen 48 uur terug.",
          ],
        },
      ],
      contact: {
        text: "Nog iets onduidelijk? Op werkdagen antwoorden we binnen 24 uur.",
        link: "Stel je vraag",
      },
    },
  },
  holidayValues,
);
