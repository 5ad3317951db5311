const nl = {
  series: {
    welcome: {
      name: "Welkom",
      trigger: "Iemand meldt zich aan",
      who: "Iedereen die zich aanmeldt, ook zonder vinkje voor nieuws. De knop bevestigt het adres, en het vinkje als dat is gezet.",
    },
    entry: {
      name: "Deelname aan de challenge",
      trigger: "Iemand doet mee aan de challenge",
      who: "Iedereen die meedoet, ook zonder vinkje voor nieuws. De mail bevat de persoonlijke link, en de knop bevestigt het adres.",
    },
    waitlist: {
      name: "Wachtlijst",
      trigger: "Er komt na een volle maand weer plek",
      who: "Wie zich op de wachtlijst zette terwijl alle plekken bezet waren, ook zonder vinkje voor nieuws. De mail gaat één keer, en wacht ’s nachts tot de ochtend.",
    },
    signup: {
      name: "Aangemeld, niet gekocht",
      trigger: "Iemand bevestigt zijn aanmelding voor nieuws",
      who: "Wie zijn aanmelding voor nieuws bevestigt en nog niets heeft gekocht. De reeks stopt bij een aankoop, een proef of een afmelding.",
    },
    checkout: {
      name: "Betaalpagina verlaten",
      trigger: "Iemand opent de betaalpagina",
      who: "Wie de betaalpagina opent zonder te betalen, en zijn aanmelding voor nieuws heeft bevestigd. De reeks stopt bij een aankoop, een proef of een afmelding.",
    },
    cancelled: {
      name: "Opgezegd",
      trigger: "Een opgezegd abonnement loopt af",
      who: "Wie heeft opgezegd en zijn aanmelding voor nieuws heeft bevestigd, zodra de toegang afloopt. De reeks stopt bij een nieuwe aankoop of een afmelding.",
    },
  },
  languages: { nl: "Nederlands", en: "Engels", fr: "Frans", de: "Duits" },
  language: "Taal van de mail",
  noText: "geen tekst",
  parts: { subject: "Onderwerp", heading: "Kop", body: "Tekst", button: "Knop" },
  bodyHint:
    "Een lege regel begint een nieuwe alinea. Een regel die met ‘- ’ begint, wordt een opsomming.",
  waits: {
    now: "Meteen",
    hours: { one: "Na 1 uur", many: "Na {count} uur" },
    days: { one: "Na 1 dag", many: "Na {count} dagen" },
  },
  step: {
    wait: "Wanneer",
    enabled: "Deze mail versturen",
    seriesEnabled: "Versturen",
    titled: "Mail ‘{subject}’",
    untitled: "Nieuwe mail",
  },
  link: {
    label: "Waar de knop heen leidt",
    best: "Passend aanbod",
    trialOrHome: "Beloofde proef of homepage",
    home: "De homepage",
    plan: "Afrekenen: {plan}",
    page: "Pagina {path}",
    hint: "Een passend aanbod is de beloofde proef, het abonnement dat de lezer koos, of anders het eerste van je prijslijst.",
  },
  placeholders: {
    label: "Invoegen:",
    names: {
      firstName: "Voornaam",
      product: "Merknaam",
      plan: "Abonnement",
      planPrice: "Prijs",
      trialDays: "Proefdagen",
      supportEmail: "Adres voor vragen",
    },
    more: "Alle invulvelden",
    moreText:
      "Typ een prijs of cijfer nooit zelf: een invulveld klopt ook nog als de mail later gaat.",
  },
  frame: {
    label: "Zo ziet de mail eruit",
    views: { phone: "Telefoon", desk: "Computer", dark: "Donker", text: "Alleen tekst" },
    withheld: {
      language:
        "In deze taal is er nog geen tekst. Zodra die er is, zie je hier hoe de mail eruitziet.",
      link: "De knop leidt naar iets wat in deze markt gesloten is of uit staat, dus deze mail gaat hier nu niet uit.",
      placeholder:
        "De tekst noemt een prijs of cijfer dat in deze markt nu niet geldt, dus deze mail gaat hier nu niet uit.",
    },
  },
  server: {
    noServer: "Er is geen mailserver ingesteld, dus er gaat geen mail de deur uit.",
    noSender: "Er is nog geen afzender, dus er gaat geen mail de deur uit.",
  },
  test: {
    heading: "Testmail",
    text: "Stuur deze mail naar jezelf. Hij telt nergens mee, en zijn links doen niets.",
    to: "E-mailadres",
    send: "Testmail sturen",
    mark: "[Test]",
    again: "Opnieuw kijken",
    outcomes: {
      accepted:
        "De mailserver heeft de testmail voor {to} aangenomen. Zie je hem niet, kijk dan bij de ongewenste mail.",
      waiting: "De testmail voor {to} wacht nog: de mailserver heeft hem nog niet aangenomen.",
      refused: "De mailserver heeft de testmail voor {to} geweigerd.",
      notSetUp: "De testmail is niet verstuurd.",
      badAddress: "Dit is geen e-mailadres. Vul er één in, zoals naam@voorbeeld.nl.",
      withheld: "Zo kan deze mail niet uit, ook niet als test. Bij het voorbeeld staat waarom.",
      tooMany: "Je hebt in korte tijd veel testmails gestuurd. Over tien minuten kan het weer.",
    },
  },
};

const en: typeof nl = {
  series: {
    welcome: {
      name: "Welcome",
      trigger: "Someone signs up",
      who: "Everyone who signs up, with or without a tick for news. The button confirms the address, and the tick if they gave one.",
    },
    entry: {
      name: "Challenge entry",
      trigger: "Someone enters the challenge",
      who: "Everyone who enters, with or without a tick for news. The mail holds their personal link, and the button confirms the address.",
    },
    waitlist: {
      name: "Waiting list",
      trigger: "Spots open up after a full month",
      who: "People who joined the waiting list while every spot was taken, with or without a tick for news. The mail goes once, and at night it waits for the morning.",
    },
    signup: {
      name: "Signed up, did not buy",
      trigger: "Someone confirms their opt-in",
      who: "People who confirm their opt-in and have not bought anything. The sequence stops when they buy, start a trial or unsubscribe.",
    },
    checkout: {
      name: "Left the checkout",
      trigger: "Someone opens the checkout",
      who: "People with a confirmed opt-in who open the checkout and do not pay. The sequence stops when they buy, start a trial or unsubscribe.",
    },
    cancelled: {
      name: "Cancelled",
      trigger: "A cancelled subscription ends",
      who: "People with a confirmed opt-in who have cancelled, once their access ends. The sequence stops when they buy again or unsubscribe.",
    },
  },
  languages: { nl: "Dutch", en: "English", fr: "French", de: "German" },
  language: "Language of the mail",
  noText: "no text",
  parts: { subject: "Subject", heading: "Heading", body: "Text", button: "Button" },
  bodyHint: "A blank line starts a new paragraph. A line that starts with ‘- ’ becomes a bullet.",
  waits: {
    now: "At once",
    hours: { one: "After 1 hour", many: "After {count} hours" },
    days: { one: "After 1 day", many: "After {count} days" },
  },
  step: {
    wait: "When",
    enabled: "Send this mail",
    seriesEnabled: "Send",
    titled: "Mail ‘{subject}’",
    untitled: "New mail",
  },
  link: {
    label: "Where the button leads",
    best: "A fitting offer",
    trialOrHome: "Promised trial or home page",
    home: "The home page",
    plan: "Checkout: {plan}",
    page: "Page {path}",
    hint: "A fitting offer is the promised trial, the plan that the reader chose, or else the first on your price list.",
  },
  placeholders: {
    label: "Insert:",
    names: {
      firstName: "First name",
      product: "Brand name",
      plan: "Plan",
      planPrice: "Price",
      trialDays: "Trial days",
      supportEmail: "Support address",
    },
    more: "All placeholders",
    moreText:
      "Never type a price or a figure yourself: a placeholder is still right when the mail goes later.",
  },
  frame: {
    label: "How the mail looks",
    views: { phone: "Phone", desk: "Desktop", dark: "Dark", text: "Text only" },
    withheld: {
      language:
        "There is no text in this language yet. Once there is, this shows how the mail looks.",
      link: "The button leads to something that is closed or off in this market, so this mail does not go there now.",
      placeholder:
        "The text quotes a price or figure that does not apply in this market, so this mail does not go there now.",
    },
  },
  server: {
    noServer: "No mail server is set up, so no mail leaves.",
    noSender: "There is no sender yet, so no mail leaves.",
  },
  test: {
    heading: "Test mail",
    text: "Send this mail to yourself. It is counted nowhere, and its links do nothing.",
    to: "E-mail address",
    send: "Send test mail",
    mark: "[Test]",
    again: "Check again",
    outcomes: {
      accepted:
        "The mail server accepted the test mail for {to}. If you do not see it, look in the spam folder.",
      waiting: "The test mail for {to} is still waiting: the mail server has not accepted it yet.",
      refused: "The mail server refused the test mail for {to}.",
      notSetUp: "The test mail was not sent.",
      badAddress: "That is not an e-mail address. Enter one, such as name@example.com.",
      withheld: "This mail cannot go as it is, not even as a test. The preview says why.",
      tooMany: "You have sent many test mails in a short time. Try again in ten minutes.",
    },
  },
};

export const mailCopy = { nl, en };
