import { defineCopy } from "~/site/define-copy";

/** What the privacy policy says about the mail that our own server sends. */
export const mailPrivacyCopy = defineCopy("privacy-mail", {
  nl: {
    notYet:
      "Op dit moment verstuurt deze website zelf geen e-mail. Zodra ze dat doet, geldt het volgende.",
    mails: [
      "Na je aanmelding sturen we je een welkomstmail, en na de Challenge een bevestiging van je deelname. Via de knop daarin bevestig je jouw adres en, als je het vakje had aangevinkt, je toestemming. Pas daarna mailt deze website je nieuws en aanbiedingen. Sta je op de wachtlijst, dan mailen we je ook zonder die bevestiging één keer dat er weer plek is. Welke mail je krijgt, hangt af van je aanmelding en van de vraag of je op weg was naar de betaalpagina, iets kocht of opzegde.",
      "Van elke mail bewaren we het onderwerp, wanneer die gepland en verstuurd is, of waarom niet. We bewaren ook het tijdstip van je bevestiging, klik of afmelding, en of er een aankoop volgde. Daarvoor staat in de links een persoonlijke code, zonder je naam of adres. Onze mails bevatten geen volgpixel: we zien niet of je ze opent.",
      "Onder elke mail staat een link waarmee je je direct afmeldt.",
    ],
    purposes: [
      [
        "Je aanmelding of deelname per e-mail bevestigen",
        "Naam, e-mailadres, taal en je persoonlijke link",
        "Je verzoek, en ons gerechtvaardigd belang bij juiste adressen",
      ],
      [
        "Zien welke mails werken, en ongewenste mail voorkomen",
        "Verstuurde mails, klikken, afmeldingen, aankopen en een hash van je e-mailadres",
        "Ons gerechtvaardigd belang bij nuttige mail die aankomt",
      ],
    ],
    cookie: {
      purpose:
        "Onthoudt via welke mail je bent doorgeklikt, zodat we een aankoop aan die mail en aan je aanmelding kunnen koppelen",
      life: "Cookie: {days} dagen",
    },
    recipients: [
      "Onze e-maildienst, als deze website zelf mailt. Die krijgt je e-mailadres en de inhoud van de mail om die te bezorgen, en kan ons melden dat een mail niet aankwam of als spam is gemarkeerd. Bevestigingen, afmeldingen, zulke meldingen en het wissen van je gegevens kunnen we doorgeven aan onze automatiseringsdiensten, zodat ook die zich eraan houden.",
    ],
    retention:
      "Gegevens over onze mails bewaren we zolang als je aanmelding. Daarna tellen ze alleen nog anoniem mee. Weigert je mailserver je adres definitief, of meld je onze mail als spam, dan bewaren we een hash van je adres met een geheime sleutel, met de reden en de datum. Die blijft ook na het wissen staan, zodat we je niet opnieuw mailen.",
  },
  en: {
    notYet:
      "This website sends no email of its own at present. Once it does, the following applies.",
    mails: [
      "We send you a welcome email when you sign up, and a confirmation when you enter the Challenge. Its button confirms your address and, if you ticked the box, your consent. Only then does this website email you news and offers. If you are on the waiting list, we email you once when places open up, also without that confirmation. Which emails you get depends on how you signed up, and on whether you went to the checkout, bought or cancelled.",
      "For each email we store its subject and when it was scheduled and sent, or why it was not. We also store when you confirmed your address, clicked through or unsubscribed, and whether a purchase followed. For this the links carry a personal code, which holds neither your name nor your address. Our emails have no tracking pixel, so we cannot see whether you open them.",
      "Every email ends with a link that unsubscribes you straight away.",
    ],
    purposes: [
      [
        "Confirming your signup or entry by email",
        "Name, email address, language and your personal link",
        "Your request, and our legitimate interest in correct addresses",
      ],
      [
        "Seeing which emails work, and preventing unwanted ones",
        "Emails sent, clicks, unsubscribes, purchases and a hash of your email address",
        "Our legitimate interest in useful email that arrives",
      ],
    ],
    cookie: {
      purpose:
        "Remembers which email you clicked through from, so that we can link a purchase to that email and to your signup",
      life: "Cookie: {days} days",
    },
    recipients: [
      "Our email provider, if this website sends email itself. It receives your address and the message in order to deliver it, and may tell us that an email bounced or was marked as spam. We may pass confirmations, unsubscribes, such reports and the erasure of your data on to our automation services, so that they respect them too.",
    ],
    retention:
      "We keep the records of our emails for as long as your signup. After that they count only anonymously. If your mail server refuses your address for good, or you report our email as spam, we keep a keyed hash of your address with the reason and the date. It stays after erasure too, so that we do not email you again.",
  },
  fr: {
    notYet:
      "Pour l’instant, ce site n’envoie pas lui-même d’e-mails. Dès qu’il le fera, les règles suivantes s’appliqueront.",
    mails: [
      "Nous vous envoyons un e-mail de bienvenue après votre inscription, et une confirmation après votre participation au Challenge. Son bouton confirme votre adresse et, si vous avez coché la case, votre consentement. Ce site ne vous envoie des actualités et des offres qu’après cette confirmation. Si vous êtes sur la liste d’attente, nous vous écrivons une fois lorsque des places se libèrent, même sans cette confirmation. Les messages reçus dépendent de votre inscription et d’un éventuel passage vers la page de paiement, achat ou résiliation.",
      "Pour chaque e-mail, nous conservons son objet, ses dates de programmation et d’envoi, ou le motif du non-envoi. Nous notons aussi quand vous confirmez votre adresse, cliquez ou vous désinscrivez, et si un achat a suivi. Les liens comportent à cette fin un code personnel, qui ne contient ni votre nom ni votre adresse. Nos e-mails n’ont aucun pixel de suivi : nous ne savons pas si vous les ouvrez.",
      "Un lien au bas de chaque e-mail permet de vous désinscrire immédiatement.",
    ],
    purposes: [
      [
        "Confirmer par e-mail votre inscription ou votre participation",
        "Nom, adresse e-mail, langue et lien personnel",
        "Votre demande, et notre intérêt légitime à disposer d’adresses exactes",
      ],
      [
        "Savoir quels e-mails sont utiles et éviter les envois indésirables",
        "E-mails envoyés, clics, désinscriptions, achats et empreinte de votre adresse",
        "Notre intérêt légitime à envoyer des e-mails utiles et bien distribués",
      ],
    ],
    cookie: {
      purpose:
        "Retient l’e-mail depuis lequel vous avez cliqué, afin de rattacher un achat à cet e-mail et à votre inscription",
      life: "Cookie : {days} jours",
    },
    recipients: [
      "Notre prestataire d’envoi, si ce site envoie lui-même des e-mails. Il reçoit votre adresse et le message pour le distribuer, et peut nous signaler un rejet ou un classement en spam. Nous pouvons transmettre les confirmations, les désinscriptions, ces signalements et l’effacement de vos données à nos services d’automatisation, pour qu’ils en tiennent compte eux aussi.",
    ],
    retention:
      "Les données relatives à nos e-mails sont conservées aussi longtemps que votre inscription. Elles ne servent ensuite qu’à des totaux anonymes. Si votre messagerie refuse définitivement votre adresse, ou si vous signalez notre e-mail comme spam, nous gardons une empreinte de l’adresse, calculée avec une clé secrète, ainsi que le motif et la date. Elle subsiste après l’effacement, afin que nous ne vous écrivions plus.",
  },
  de: {
    notYet:
      "Derzeit versendet diese Website selbst keine E-Mails. Sobald sie das tut, gilt Folgendes.",
    mails: [
      "Nach Ihrer Anmeldung senden wir Ihnen eine Willkommens-E-Mail, nach der Challenge eine Teilnahmebestätigung. Mit dem Button darin bestätigen Sie Ihre Adresse und, falls Sie das Kästchen angekreuzt haben, Ihre Einwilligung (Double-Opt-in). Erst danach schickt Ihnen diese Website Neuigkeiten und Angebote. Stehen Sie auf der Warteliste, schreiben wir Ihnen auch ohne diese Bestätigung einmal, sobald Plätze frei sind. Welche E-Mails Sie erhalten, hängt davon ab, wie Sie sich angemeldet haben und ob Sie zur Zahlungsseite gegangen sind, gekauft oder gekündigt haben.",
      "Zu jeder E-Mail speichern wir den Betreff und wann sie geplant und versendet wurde oder warum nicht. Außerdem speichern wir, wann Sie Ihre Adresse bestätigt, weitergeklickt oder sich abgemeldet haben und ob ein Kauf folgte. Dazu enthalten die Links einen persönlichen Code ohne Ihren Namen und Ihre Adresse. Zählpixel verwenden wir nicht: Ob Sie eine E-Mail öffnen, sehen wir nicht.",
      "Über den Link am Ende jeder E-Mail können Sie sich sofort abmelden.",
    ],
    purposes: [
      [
        "Ihre Anmeldung oder Teilnahme per E-Mail bestätigen",
        "Name, E-Mail-Adresse, Sprache und Ihr persönlicher Link",
        "Ihre Anfrage und unser berechtigtes Interesse an korrekten Adressen",
      ],
      [
        "Den Erfolg von E-Mails messen und unerwünschte vermeiden",
        "Versendete E-Mails, Klicks, Abmeldungen, Käufe und ein Hash Ihrer Adresse",
        "Unser berechtigtes Interesse an nützlichen E-Mails, die ankommen",
      ],
    ],
    cookie: {
      purpose:
        "Merkt sich, aus welcher E-Mail Sie weitergeklickt haben, damit wir einen Kauf dieser E-Mail und Ihrer Anmeldung zuordnen können",
      life: "Cookie: {days} Tage",
    },
    recipients: [
      "Unser E-Mail-Dienstleister, sofern diese Website selbst E-Mails versendet. Er erhält zur Zustellung Ihre Adresse und den Inhalt und kann uns melden, dass eine E-Mail unzustellbar war oder als Spam markiert wurde. Bestätigungen, Abmeldungen, solche Meldungen und die Löschung Ihrer Daten können wir an unsere Automatisierungsdienste weitergeben, damit auch diese sie beachten.",
    ],
    retention:
      "Angaben zu unseren E-Mails speichern wir so lange wie Ihre Anmeldung. Danach zählen sie nur noch anonym mit. Weist Ihr Mailserver Ihre Adresse endgültig ab oder melden Sie unsere E-Mail als Spam, speichern wir einen mit geheimem Schlüssel gebildeten Hash Ihrer Adresse samt Grund und Datum. Er bleibt auch nach einer Löschung bestehen, damit wir Ihnen nicht erneut schreiben.",
  },
});

/** What the prize terms add while only confirmed addresses take part. */
export const confirmedOnlyCopy = defineCopy<string>("prize-terms-confirmed", {
  nl: "Je loot alleen mee als je vóór de trekking je e-mailadres hebt bevestigd, met de knop in de mail die je na je aanmelding krijgt. Ook een vriend telt pas mee na die bevestiging. Toestemming voor nieuws en aanbiedingen is daarvoor niet nodig.",
});
