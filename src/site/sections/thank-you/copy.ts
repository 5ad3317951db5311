import { type CopyOf, defineCopy } from "~/site/define-copy";

export const thankYouCopy = defineCopy("thank-you", {
  nl: {
    meta: {
      title: "Bedankt voor je aankoop! | {product}",
      description: "Welkom bij {product}. Je toegang komt per e-mail.",
    },
    eyebrow: "Welkom bij {product}",
    heading: "Bedankt voor je aankoop!",
    text: "Vanaf nu kijk je mee in Washington. Je toegang komt per e-mail.",
    notesHeading: "Zo gaat het verder",
    notes: [
      {
        when: "Nu",
        title: "Check je e-mail",
        text: "Je bevestiging en je toegang gaan naar het adres waarmee je hebt afgerekend.",
      },
      {
        when: "De komende minuten",
        title: "Het verwerken duurt even",
        text: "Je hoeft niets te doen en niet opnieuw te betalen. Je kunt deze pagina gerust sluiten.",
      },
      {
        when: "Na 15 minuten",
        title: "Nog geen e-mail?",
        text: "Kijk eerst in je spam. Staat daar ook niets, mail ons dan. We helpen je graag verder.",
      },
    ],
  },
  en: {
    meta: {
      title: "Thank you for your purchase! | {product}",
      description: "Welcome to {product}. Your access arrives by email.",
    },
    eyebrow: "Welcome to {product}",
    heading: "Thank you for your purchase!",
    text: "You now have a window on Washington. Your access arrives by email.",
    notesHeading: "What happens next",
    notes: [
      {
        when: "Now",
        title: "Check your email",
        text: "Your confirmation and your access go to the address you used at checkout.",
      },
      {
        when: "In the next few minutes",
        title: "Processing takes a moment",
        text: "There is nothing to do, and no need to pay again. You can safely close this page.",
      },
      {
        when: "After 15 minutes",
        title: "Still no email?",
        text: "Look in your spam folder first. If it isn’t there either, email us and we’ll sort it out.",
      },
    ],
  },
  fr: {
    meta: {
      title: "Merci pour votre achat ! | {product}",
      description: "Bienvenue chez {product}. Vos accès arrivent par e-mail.",
    },
    eyebrow: "Bienvenue chez {product}",
    heading: "Merci pour votre achat !",
    text: "Vous avez désormais un œil sur Washington. Vos accès arrivent par e-mail.",
    notesHeading: "Et maintenant ?",
    notes: [
      {
        when: "Tout de suite",
        title: "Consultez vos e-mails",
        text: "Votre confirmation et vos accès sont envoyés à l’adresse indiquée lors du paiement.",
      },
      {
        when: "D’ici quelques minutes",
        title: "Le traitement prend un instant",
        text: "Vous n’avez rien à faire, et surtout pas à payer de nouveau. Vous pouvez fermer cette page.",
      },
      {
        when: "Après 15 minutes",
        title: "Toujours pas d’e-mail ?",
        text: "Vérifiez d’abord vos courriers indésirables. S’il n’y est pas, écrivez-nous : nous vous aiderons.",
      },
    ],
  },
  de: {
    meta: {
      title: "Vielen Dank für Ihren Kauf! | {product}",
      description: "Willkommen bei {product}. Ihr Zugang kommt per E-Mail.",
    },
    eyebrow: "Willkommen bei {product}",
    heading: "Vielen Dank für Ihren Kauf!",
    text: "Ab jetzt haben Sie Washington im Blick. Ihr Zugang kommt per E-Mail.",
    notesHeading: "So geht es weiter",
    notes: [
      {
        when: "Jetzt",
        title: "Schauen Sie in Ihr Postfach",
        text: "Bestätigung und Zugang gehen an die Adresse, die Sie beim Bezahlen angegeben haben.",
      },
      {
        when: "In den nächsten Minuten",
        title: "Die Bearbeitung dauert kurz",
        text: "Sie müssen nichts tun und nicht erneut bezahlen. Diese Seite können Sie ruhig schließen.",
      },
      {
        when: "Nach 15 Minuten",
        title: "Noch keine E-Mail?",
        text: "Sehen Sie zuerst im Spam-Ordner nach. Ist dort auch nichts, schreiben Sie uns. Wir helfen gern.",
      },
    ],
  },
});

export type ThankYouCopy = CopyOf<typeof thankYouCopy>;
