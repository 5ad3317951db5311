import { defineCopy } from "~/site/define-copy";
import type { FaqCopy } from "./view";

export const landingFaq = defineCopy<FaqCopy>("landing.faq", {
  nl: {
    eyebrow: "Veelgestelde vragen",
    heading: "Goed om te weten",
    items: [
      {
        question: "Is dit legaal?",
        answer:
          "Ja. We gebruiken alleen meldingen die Amerikaanse politici volgens de wet openbaar moeten maken. Iedereen mag ze inzien; wij besparen je het zoekwerk.",
      },
      {
        question: "Hoe snel krijg ik een alert?",
        answer:
          "Binnen 24 uur nadat een melding openbaar is. Politici hebben zelf tot 45 dagen om een transactie te melden, dus de koers kan intussen al zijn veranderd.",
      },
      {
        question: "Is dit financieel advies?",
        answer:
          "Nee. We laten zien wat er is gemeld en geven er uitleg bij. Of je iets koopt of verkoopt, beslis je zelf. Je kunt je inleg verliezen.",
      },
      {
        question: "Heb ik ervaring of een speciale broker nodig?",
        answer:
          "Nee. De alerts zijn in gewone taal geschreven, en elke broker met Amerikaanse aandelen volstaat. Beleg alleen met geld dat je kunt missen.",
      },
      {
        question: "Gaat de prijs omhoog?",
        answer:
          "Ja, de prijs stijgt in fasen. Nu betaal je {monthly} per maand; in de volgende fase wordt dat {monthlyNext} voor nieuwe leden. Je houdt je instapprijs zolang je lid blijft.",
      },
      {
        question: "Wat als het me niet bevalt?",
        answer:
          "Laat het ons binnen 30 dagen weten, dan heb je je lidmaatschapsgeld binnen 48 uur terug. Een maandabonnement kun je ook daarna elke maand opzeggen.",
      },
    ],
    contact: {
      text: "Staat je vraag er niet bij? Op werkdagen antwoorden we binnen 24 uur.",
      link: "Neem contact op",
    },
  },
  en: {
    eyebrow: "Questions",
    heading: "Before you join",
    items: [
      {
        question: "Is this legal?",
        answer:
          "Yes. We only use filings that US politicians are required by law to publish. Anyone may read them; we save you the search.",
      },
      {
        question: "How quickly do alerts arrive?",
        answer:
          "Within 24 hours of a filing becoming public. Politicians have up to 45 days to report a trade, so the price may already have moved.",
      },
      {
        question: "Is this financial advice?",
        answer:
          "No. We show you what was disclosed and explain it. Whether to buy or sell is your decision, and you can lose the money you invest.",
      },
      {
        question: "Can I use it outside the United States?",
        answer:
          "Yes. All you need is a broker that offers US shares. We never hold your money or place orders for you.",
      },
      {
        question: "What does it cost?",
        answer:
          "Membership is {monthly} a month, {monthlyVat}. Lifetime access is a single payment of {lifetime}, {lifetimeVat}.",
      },
      {
        question: "What if it isn’t for me?",
        answer:
          "Tell us within 30 days and we refund your membership fee within 48 hours. After that, you can cancel a monthly plan in any month.",
      },
    ],
    contact: {
      text: "Something else on your mind? We reply within 24 hours on working days.",
      link: "Contact us",
    },
  },
  fr: {
    eyebrow: "Questions",
    heading: "Avant de vous lancer",
    items: [
      {
        question: "Est-ce bien légal ?",
        answer:
          "Oui. Nous n’utilisons que des déclarations que la loi américaine oblige les élus à publier. Tout le monde peut les lire ; nous vous épargnons la recherche.",
      },
      {
        question: "Avec quel capital commencer ?",
        answer:
          "Comptez environ {startingCapital} au minimum, pour pouvoir répartir vos achats. Avec un petit capital, l’abonnement et les frais de courtage pèsent lourd : faites le calcul, et n’investissez que ce que vous pouvez vous permettre de perdre.",
      },
      {
        question: "Sous quel délai suis-je alerté ?",
        answer:
          "Dans les 24 heures qui suivent la publication de la déclaration. Les élus ont jusqu’à 45 jours pour déclarer une transaction : le cours a donc pu bouger entre-temps.",
      },
      {
        question: "Dois-je changer de courtier ?",
        answer:
          "Non, s’il donne accès aux actions américaines. En France, celles-ci se détiennent en général sur un compte-titres ordinaire. Nous ne détenons jamais votre argent et ne passons aucun ordre à votre place.",
      },
      {
        question: "S’agit-il de conseil en investissement ?",
        answer:
          "Non. Nous vous montrons ce qui a été déclaré et nous l’expliquons. La décision d’acheter ou de vendre vous appartient, et vous pouvez perdre le capital investi.",
      },
      {
        question: "Combien coûte le service ?",
        answer:
          "L’abonnement coûte {monthly} {monthlyVat} par mois. L’accès à vie se règle en une fois : {lifetime} {lifetimeVat}.",
      },
      {
        question: "Puis-je résilier à tout moment ?",
        answer:
          "Oui, l’abonnement mensuel se résilie d’un mois sur l’autre. Et si vous changez d’avis dans les 30 premiers jours, nous vous remboursons sous 48 heures.",
      },
    ],
    contact: {
      text: "Une autre question ? Nous répondons sous 24 heures les jours ouvrés.",
      link: "Nous contacter",
    },
  },
  de: {
    eyebrow: "Fragen",
    heading: "Gut zu wissen",
    items: [
      {
        question: "Ist das legal?",
        answer:
          "Ja. Wir nutzen ausschließlich Meldungen, die US-Politiker per Gesetz veröffentlichen müssen. Jeder darf sie lesen; wir ersparen Ihnen die Suche.",
      },
      {
        question: "Welche Rendite gab es bisher?",
        answer:
          "In der Vergangenheit waren es bis zu {bestYearlyReturn} pro Jahr. Das ist ein Spitzenwert, kein Durchschnitt. Die frühere Wertentwicklung ist keine Garantie für künftige Ergebnisse, und Sie können Ihr eingesetztes Kapital verlieren.",
      },
      {
        question: "Ist das eine Anlageberatung?",
        answer:
          "Nein. Wir zeigen, was gemeldet wurde, und ordnen es ein. Ob Sie kaufen oder verkaufen, entscheiden Sie. Gewinne kann Ihnen niemand zusichern, und Verluste bis hin zum Totalverlust sind möglich.",
      },
      {
        question: "Wie aktuell sind die Meldungen?",
        answer:
          "Wir benachrichtigen Sie binnen 24 Stunden nach der Veröffentlichung. Politiker haben für ihre Meldung bis zu 45 Tage Zeit. Der Kurs kann sich also schon bewegt haben.",
      },
      {
        question: "Brauche ich ein neues Depot?",
        answer:
          "Nein, solange Sie bei Ihrer Bank oder Ihrem Broker US-Aktien handeln können. Wir verwahren kein Geld und geben keine Orders für Sie auf.",
      },
      {
        question: "Was kostet die Mitgliedschaft?",
        answer:
          "Das Abo kostet {monthly} {monthlyVat} pro Monat. Für den lebenslangen Zugang zahlen Sie {lifetime} {lifetimeVat} ein einziges Mal.",
      },
      {
        question: "Gibt es eine Mindestlaufzeit?",
        answer:
          "Das Monatsabo ist monatlich kündbar. Und wenn Sie es sich in den ersten 30 Tagen anders überlegen, erstatten wir Ihren Beitrag binnen 48 Stunden.",
      },
    ],
    contact: {
      text: "Ihre Frage ist nicht dabei? Werktags antworten wir binnen 24 Stunden.",
      link: "Kontakt aufnehmen",
    },
  },
});
