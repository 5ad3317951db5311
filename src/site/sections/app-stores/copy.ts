import { type CopyOf, defineCopy } from "~/site/define-copy";

export const appStoresCopy = defineCopy("support.appStores", {
  nl: {
    eyebrow: "De app",
    heading: "Betaald via een appstore?",
    intro:
      "Dan beheer je je abonnement bij Apple of Google. Alleen de app verwijderen is niet genoeg om op te zeggen. Werkt de app niet goed? Mail ons welk toestel en welke appversie je gebruikt.",
    stores: [
      {
        name: "App Store",
        device: "iPhone en iPad",
        steps: [
          "Open Instellingen en tik op je naam",
          "Tik op Abonnementen",
          "Kies {product} om te wijzigen of op te zeggen",
        ],
        refund: "Geld terugvragen doe je bij Apple, op reportaproblem.apple.com.",
      },
      {
        name: "Google Play",
        device: "Android",
        steps: [
          "Open Google Play en tik op je profiel",
          "Tik op Betalingen en abonnementen, dan op Abonnementen",
          "Kies {product} om te wijzigen of op te zeggen",
        ],
        refund: "Geld terugvragen doe je via je bestelgeschiedenis op play.google.com, of bij ons.",
      },
    ],
  },
  en: {
    eyebrow: "The app",
    heading: "Paid through an app store?",
    intro:
      "Then you manage your subscription with Apple or Google. Deleting the app doesn’t cancel it. If the app isn’t working properly, email us with your device and app version.",
    stores: [
      {
        name: "App Store",
        device: "iPhone and iPad",
        steps: [
          "Open Settings and tap your name",
          "Tap Subscriptions",
          "Choose {product} to change or cancel it",
        ],
        refund: "For a refund, ask Apple at reportaproblem.apple.com.",
      },
      {
        name: "Google Play",
        device: "Android",
        steps: [
          "Open Google Play and tap your profile",
          "Tap Payments & subscriptions, then Subscriptions",
          "Choose {product} to change or cancel it",
        ],
        refund: "For a refund, use your order history at play.google.com, or ask us.",
      },
    ],
  },
  fr: {
    eyebrow: "L’application",
    heading: "Vous avez payé via Apple ou Google ?",
    intro:
      "Votre abonnement se gère alors dans leur boutique d’applications. Supprimer l’application ne le résilie pas. En cas de problème, écrivez-nous en indiquant votre appareil et la version de l’application.",
    stores: [
      {
        name: "App Store",
        device: "iPhone et iPad",
        steps: [
          "Ouvrez Réglages et touchez votre nom",
          "Touchez Abonnements",
          "Choisissez {product} pour modifier ou résilier",
        ],
        refund: "Pour un remboursement, adressez-vous à Apple sur reportaproblem.apple.com.",
      },
      {
        name: "Google Play",
        device: "Android",
        steps: [
          "Ouvrez Google Play et touchez votre profil",
          "Touchez Paiements et abonnements, puis Abonnements",
          "Choisissez {product} pour modifier ou résilier",
        ],
        refund:
          "Pour un remboursement, passez par l’historique de vos commandes sur play.google.com, ou écrivez-nous.",
      },
    ],
  },
  de: {
    eyebrow: "Die App",
    heading: "Über einen App-Store bezahlt?",
    intro:
      "Dann verwalten Sie Ihr Abo bei Apple oder Google. Das Löschen der App beendet es nicht. Läuft die App nicht richtig, nennen Sie uns per E-Mail Ihr Gerät und die App-Version.",
    stores: [
      {
        name: "App Store",
        device: "iPhone und iPad",
        steps: [
          "Öffnen Sie die Einstellungen und tippen Sie auf Ihren Namen",
          "Tippen Sie auf „Abonnements“",
          "Wählen Sie {product}, um das Abo zu ändern oder zu kündigen",
        ],
        refund: "Eine Erstattung beantragen Sie bei Apple unter reportaproblem.apple.com.",
      },
      {
        name: "Google Play",
        device: "Android",
        steps: [
          "Öffnen Sie Google Play und tippen Sie auf Ihr Profil",
          "Tippen Sie auf „Zahlungen und Abos“, dann auf „Abos“",
          "Wählen Sie {product}, um das Abo zu ändern oder zu kündigen",
        ],
        refund:
          "Eine Erstattung beantragen Sie im Bestellverlauf auf play.google.com oder bei uns.",
      },
    ],
  },
});

export type AppStoresCopy = CopyOf<typeof appStoresCopy>;
