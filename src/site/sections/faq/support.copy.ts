import { defineCopy } from "~/site/define-copy";
import type { FaqCopy } from "./view";

export const supportFaq = defineCopy<FaqCopy>("support.faq", {
  nl: {
    eyebrow: "Snel antwoord",
    heading: "Veelgestelde vragen",
    items: [
      {
        question: "Ik heb betaald, maar geen e-mail gekregen. Wat nu?",
        answer:
          "Het verwerken van je betaling kan even duren. Kijk ook in je spam en bij reclame. Heb je na 15 minuten nog niets, mail dan naar {supportEmail} en noem het adres waarmee je hebt afgerekend.",
      },
      {
        question: "Wat gebeurt er na mijn gratis proefperiode?",
        answer:
          "Na 7 dagen gaat je proefperiode over in een lidmaatschap van {trial} per maand {trialVat}. Zeg je voor die tijd op, dan betaal je niets.",
      },
      {
        question: "Hoe zeg ik mijn lidmaatschap op?",
        answer:
          "Dat doe je bij de betaaldienst waar je hebt afgerekend, of met een mail naar {supportEmail}. Een levenslang lidmaatschap hoef je niet op te zeggen: daarvoor betaal je maar één keer.",
      },
      {
        question: "Kan ik mijn geld terugkrijgen?",
        answer:
          "Ja, je hebt 30 dagen geld-terug-garantie. Mail ons binnen 30 dagen na je aankoop, dan betalen we je binnen 48 uur terug.",
      },
      {
        question: "Waarom gaat een alert over een transactie van weken geleden?",
        answer:
          "Amerikaanse politici hebben tot 45 dagen om een transactie te melden. Wij zien die pas als de melding openbaar is. De koers kan intussen zijn veranderd.",
      },
      {
        question: "Kunnen jullie me vertellen wat ik moet kopen?",
        answer:
          "Nee. {product} geeft geen financieel advies en beheert geen geld. We laten zien wat er is gemeld. Jij beslist wat je daarmee doet, bij je eigen broker.",
      },
      {
        question: "Hoe kan ik mijn gegevens inzien of laten verwijderen?",
        answer:
          "Mail naar {supportEmail} vanaf het adres waarmee je je hebt aangemeld. In ons privacybeleid lees je wat we bewaren en wat je rechten zijn.",
      },
    ],
  },
  en: {
    eyebrow: "Quick answers",
    heading: "Frequently asked questions",
    items: [
      {
        question: "I’ve paid but haven’t had an email. What now?",
        answer:
          "Your payment can take a moment to process. Check your spam and promotions folders too. If nothing has arrived after 15 minutes, write to {supportEmail} and mention the address you used at checkout.",
      },
      {
        question: "What happens after my free trial?",
        answer:
          "After 7 days your trial becomes a membership at {trial} a month {trialVat}. Cancel before then and you pay nothing.",
      },
      {
        question: "How do I cancel my membership?",
        answer:
          "Cancel with the payment service you checked out with, or write to {supportEmail}. A lifetime membership needs no cancelling: you only pay for it once.",
      },
      {
        question: "Can I get my money back?",
        answer:
          "Yes, there is a 30-day money-back guarantee. Email us within 30 days of your purchase and we’ll refund you within 48 hours.",
      },
      {
        question: "Why is an alert about a trade from weeks ago?",
        answer:
          "US politicians have up to 45 days to report a trade, and we only see it once the filing is public. The share price may have moved in the meantime.",
      },
      {
        question: "Can you tell me what to buy?",
        answer:
          "No. {product} doesn’t give financial advice or manage money. We show you what has been disclosed. What you do with it is up to you, through your own broker.",
      },
      {
        question: "How can I see my data or have it deleted?",
        answer:
          "Write to {supportEmail} from the address you signed up with. Our privacy policy explains what we keep and what your rights are.",
      },
    ],
  },
  fr: {
    eyebrow: "Réponses rapides",
    heading: "Questions fréquentes",
    items: [
      {
        question: "J’ai payé, mais je n’ai reçu aucun e-mail. Que faire ?",
        answer:
          "Le traitement du paiement peut prendre un instant. Vérifiez aussi vos courriers indésirables et l’onglet Promotions. Toujours rien après 15 minutes ? Écrivez à {supportEmail} en précisant l’adresse utilisée lors du paiement.",
      },
      {
        question: "Que se passe-t-il après l’essai gratuit ?",
        answer:
          "Au bout de 7 jours, l’essai devient un abonnement à {trial} {trialVat} par mois. Si vous résiliez avant, vous ne payez rien.",
      },
      {
        question: "Comment résilier mon abonnement ?",
        answer:
          "Résiliez auprès du service de paiement utilisé lors de l’achat, ou écrivez à {supportEmail}. L’accès à vie n’a pas à être résilié : vous ne le payez qu’une fois.",
      },
      {
        question: "Puis-je être remboursé ?",
        answer:
          "Oui, vous êtes satisfait ou remboursé pendant 30 jours. Écrivez-nous dans les 30 jours suivant votre achat et nous vous remboursons sous 48 heures.",
      },
      {
        question:
          "Pourquoi une alerte porte-t-elle sur une transaction vieille de plusieurs semaines ?",
        answer:
          "Les élus américains ont jusqu’à 45 jours pour déclarer une transaction, et nous ne la voyons qu’une fois la déclaration publiée. Le cours a pu bouger entre-temps.",
      },
      {
        question: "Pouvez-vous me dire quoi acheter ?",
        answer:
          "Non. {product} ne fournit aucun conseil financier et ne gère pas d’argent. Nous vous montrons ce qui a été déclaré. La suite vous appartient, chez votre courtier.",
      },
      {
        question: "Comment consulter ou faire effacer mes données ?",
        answer:
          "Écrivez à {supportEmail} depuis l’adresse de votre inscription. Notre politique de confidentialité détaille ce que nous conservons et quels sont vos droits.",
      },
    ],
  },
  de: {
    eyebrow: "Schnelle Antworten",
    heading: "Häufige Fragen",
    items: [
      {
        question: "Ich habe bezahlt, aber keine E-Mail erhalten. Was nun?",
        answer:
          "Die Zahlung kann einen Moment dauern. Sehen Sie auch im Spam- und im Werbeordner nach. Ist nach 15 Minuten nichts da, schreiben Sie an {supportEmail} und nennen Sie die Adresse, die Sie beim Bezahlen angegeben haben.",
      },
      {
        question: "Was passiert nach der kostenlosen Testphase?",
        answer:
          "Nach 7 Tagen geht die Testphase in ein Abo für {trial} {trialVat} pro Monat über. Wenn Sie vorher kündigen, zahlen Sie nichts.",
      },
      {
        question: "Wie kündige ich mein Abo?",
        answer:
          "Kündigen Sie bei dem Zahlungsdienst, über den Sie bezahlt haben, oder schreiben Sie an {supportEmail}. Den lebenslangen Zugang müssen Sie nicht kündigen: Sie zahlen ihn nur einmal.",
      },
      {
        question: "Bekomme ich mein Geld zurück?",
        answer:
          "Ja, es gilt eine Geld-zurück-Garantie von 30 Tagen. Schreiben Sie uns innerhalb von 30 Tagen nach dem Kauf, und wir erstatten den Betrag binnen 48 Stunden.",
      },
      {
        question: "Warum betrifft eine Nachricht ein Geschäft, das Wochen zurückliegt?",
        answer:
          "US-Politiker haben bis zu 45 Tage Zeit, ein Geschäft zu melden. Wir sehen es erst, wenn die Meldung öffentlich ist. Der Kurs kann sich inzwischen bewegt haben.",
      },
      {
        question: "Können Sie mir sagen, was ich kaufen soll?",
        answer:
          "Nein. {product} bietet keine Anlageberatung und verwaltet kein Geld. Wir zeigen Ihnen, was gemeldet wurde. Was Sie daraus machen, entscheiden Sie selbst, im eigenen Depot.",
      },
      {
        question: "Wie kann ich meine Daten einsehen oder löschen lassen?",
        answer:
          "Schreiben Sie von der Adresse, mit der Sie sich angemeldet haben, an {supportEmail}. Was wir speichern und welche Rechte Sie haben, steht in unserer Datenschutzerklärung.",
      },
    ],
  },
});
