import type { BuiltInMails } from "./series";

export const nl: BuiltInMails = {
  welcome: {
    subject: "Welkom bij {product}",
    heading: "Goed dat je er bent",
    body: `Hoi {firstName},

Bedankt voor je aanmelding. Leden van het Amerikaanse Congres moeten hun aandelentransacties openbaar maken. Wij lezen die meldingen en sturen onze leden een alert: wie, wat, hoeveel en wanneer.

Je kunt {product} {trialDays} dagen gratis proberen. Je proefperiode begint pas als je die zelf start, dus je zit nog nergens aan vast.`,
    button: "Bevestig en ga verder",
  },
  entry: {
    subject: "Je deelname aan De Insider Challenge",
    heading: "Je deelname is binnen",
    body: `Hoi {firstName},

Leuk dat je meedoet aan De Insider Challenge. In deze ronde verloten we {prize} en levenslange toegang tot {product}. Meedoen is gratis, en de winnaar krijgt bericht per e-mail.`,
    button: "Bevestig mijn e-mailadres",
  },
  waitlist: {
    subject: "Er is weer plek bij {product}",
    heading: "Er is weer plek",
    body: `Hoi {firstName},

Je zette je op de wachtlijst van {product}, en we zouden je mailen zodra er weer plek is. Dat is nu zo.

Er is geen plek voor je gereserveerd, en je zit nergens aan vast.`,
    button: "Ga naar de site",
  },
  signupHow: {
    subject: "Van een transactie in Washington naar jouw telefoon",
    heading: "Zo komt een alert tot stand",
    body: `Hoi {firstName},

Koopt of verkoopt een congreslid aandelen, dan moet dat binnen 45 dagen gemeld worden. Die melding is openbaar, maar zit verstopt tussen stapels andere formulieren.

Dat spitwerk doen wij. In een alert zie je in één oogopslag:

- welke politicus handelde, en in welk aandeel
- of het een aankoop of verkoop was, en voor hoeveel ongeveer
- wanneer er is gehandeld en wanneer het is gemeld

Daarna beslis jij: volgen of laten gaan.`,
    button: "Bekijk het aanbod",
  },
  signupQuestions: {
    subject: "Mag dat eigenlijk, meekijken met het Congres?",
    heading: "Drie vragen, drie eerlijke antwoorden",
    body: `Hoi {firstName},

Mag dit zomaar?
Ja. We gebruiken alleen meldingen die volgens de Amerikaanse wet openbaar zijn. Iedereen mag ze lezen.

Ben ik dan niet te laat?
Soms wel. Een melding kan tot 45 dagen na de transactie verschijnen, en de koers staat intussen niet stil. Daarom zie je in elke alert beide datums.

Beleggen jullie met mijn geld?
Nee. Je geld blijft bij je eigen broker. Wij geven informatie, geen advies.

Zit jouw vraag er niet bij? Mail naar {supportEmail}.`,
    button: "Bekijk het aanbod",
  },
  signupFit: {
    subject: "Past {product} bij je?",
    heading: "Niet voor iedereen. Misschien wel voor jou.",
    body: `Hoi {firstName},

Je hebt er waarschijnlijk iets aan als je:

- zelf belegt en je eigen keuzes maakt
- wilt weten wat Amerikaanse politici kopen en verkopen
- geen zin hebt om daar formulieren voor door te spitten

Zoek je zekerheid, of iemand die zegt wat je moet kopen? Dan kun je ons beter overslaan. Ook politici zitten er weleens naast.

Herken je jezelf in het lijstje, dan ben je van harte welkom.`,
    button: "Ik wil meekijken",
  },
  checkoutReminder: {
    subject: "Kwam er iets tussen, {firstName}?",
    heading: "Ga verder waar je gebleven was",
    body: `Hoi {firstName},

Je was op weg naar de betaalpagina van {product}, maar we zien nog geen afgeronde bestelling. Wil je verder, dan kan dat hieronder.

Heb je al besteld, bijvoorbeeld met een ander e-mailadres? Dan hoef je niets te doen.`,
    button: "Rond mijn bestelling af",
  },
  checkoutQuestions: {
    subject: "Twijfel je nog over {product}?",
    heading: "Dit gebeurt er na je bestelling",
    body: `Hoi {firstName},

Logisch dat je eerst wilt weten waar je aan begint. Zo gaat het:

- Je krijgt je toegang per e-mail.
- Je zet je alerts aan, en nieuwe meldingen komen vanzelf naar je toe.
- Je beslist zelf wat je ermee doet. Je geld blijft bij je eigen broker.

Lukte het afrekenen niet, of wil je eerst iets vragen? Mail naar {supportEmail}, dan helpen we je verder.`,
    button: "Verder met mijn bestelling",
  },
  cancelledFeedback: {
    subject: "Wat hadden we beter kunnen doen?",
    heading: "Bedankt dat je meekeek",
    body: `Hoi {firstName},

Je hebt {product} opgezegd, en je toegang is inmiddels afgelopen. Jammer, maar dat is natuurlijk helemaal aan jou.

Wil je ons vertellen waarom? Te veel alerts of juist te weinig, de prijs, of iets heel anders: met één zin naar {supportEmail} help je ons al.`,
    button: "Neem contact op",
  },
  cancelledReturn: {
    subject: "Weer meekijken met Washington?",
    heading: "De deur staat open",
    body: `Hoi {firstName},

Een tijdje geleden heb je {product} opgezegd. Het Congres handelt intussen door, en wij lezen nog steeds de meldingen.

Mis je de alerts? Dan kun je zo weer instappen. Bevalt de rust je wel, dan hoef je niets te doen.`,
    button: "Word weer lid",
  },
};
