import { type CopyOf, defineCopy } from "~/site/define-copy";

export const entryCopy = defineCopy("challenge-completion", {
  nl: {
    title: "De Insider Challenge",
    entered: {
      eyebrow: "Challenge voltooid",
      heading: "Je lot zit in de pot",
      text: "Je maakt deze maand kans op {prize} en levenslange toegang. De winnaar krijgt een e-mail.",
      progress: "100% voltooid",
    },
    sent: "Je deelname is verstuurd",
    notEntered: {
      eyebrow: "Nog niet afgerond",
      heading: "Speel eerst de Challenge",
      text: "In deze browser is de Challenge van deze maand nog niet afgerond. Meedoen is gratis en je maakt kans op {prize}.",
      action: "Start de Challenge",
      progress: "0% voltooid",
    },
    status: "Je deelname",
    unconfirmed: {
      title: "We zoeken je loten op",
      description: "Dat lukt nu even niet. Controleer je verbinding en probeer het opnieuw.",
      action: "Probeer opnieuw",
    },
    unknown: {
      title: "We kunnen je deelname niet vinden",
      description:
        "Bij deze code hoort geen lot. Meld je opnieuw aan: als er nog plek is, doe je mee.",
    },
    held: {
      title: "Je lot is nog niet bevestigd",
      description:
        "Sommige aanmeldingen bekijken we met de hand. Zolang de jouwe niet is goedgekeurd, loot je niet mee.",
    },
    waiting: {
      title: "Je staat op de wachtlijst",
      description:
        "Alle plekken van deze maand zijn bezet, dus je loot niet mee. Op de eerste van de maand kun je je aanmelden voor een nieuwe ronde.",
    },
    awaitsConfirmation: {
      title: "Bevestig je e-mailadres",
      description:
        "Je loot mee zodra je op de knop in onze mail hebt getikt. Daarin staat ook je persoonlijke link. Geen mail gezien? Kijk even bij je spam.",
    },
    friendsConfirm: "Een vriend telt mee na het bevestigen van het e-mailadres.",
    elsewhere: {
      title: "Je aanmelding is ontvangen",
      description:
        "Iedereen doet één keer per maand mee. De quiz, je loten en je link zie je alleen in de browser waarin je je het eerst hebt aangemeld.",
    },
    full: {
      heading: "Deze ronde zit vol",
      text: "Er kunnen deze maand geen vrienden meer bij. Doe je volgende maand weer mee, dan werkt je link opnieuw.",
    },
    allTickets: {
      heading: "Je hebt alle loten binnen",
      text: "Twee vrienden doen mee. Delen mag nog steeds, maar levert geen extra lot meer op.",
    },
    plainMessage:
      "Raad jij wat Amerikaanse politici met hun aandelen verdienden? Dit is De Insider Challenge:",
    share: {
      heading: "Pak 200% meer kans",
      text: "Elke vriend die deze maand via jouw link meedoet, levert je een extra lot op. Maximaal twee.",
      link: "Jouw persoonlijke link",
      copy: "Kopieer",
      copied: "Link gekopieerd",
      copyByHand: "De link is geselecteerd. Kopieer hem zelf.",
      whatsApp: "Deel via WhatsApp",
      share: "Deel op een andere manier",
      message:
        "Raad jij wat Amerikaanse politici met hun aandelen verdienden? Doe gratis mee met De Insider Challenge en maak kans op {prize}. Via mijn link krijg ik een extra lot:",
      tickets: { own: "Jouw lot", friend: "Vriend {n}", earned: "Binnen", open: "Nog open" },
    },
  },
});

export type EntryCopy = CopyOf<typeof entryCopy>;
export type ShareCopy = EntryCopy["share"];
