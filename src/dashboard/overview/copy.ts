const nl = {
  title: "Overzicht",
  totals: "Totalen",
  perDay: "{figure} per dag",
  was: "was {value}",
  up: "gestegen met",
  down: "gedaald met",
  bestAds: "Advertenties die het meest opleveren",
  allCampaigns: "Kosten en rendement",
  sources: "Bronnen",
  pages: "Pagina’s",
  emptyHeading: "Nog geen bezoekers in deze selectie",
  emptyText:
    "Zet een gelabelde link in je advertentie, dan zie je hier wat die oplevert. Eerst rondkijken met verzonnen cijfers kan met ‘wolf-funnel demo’.",
  clear: "Filters wissen",
  makeLink: "Advertentielink maken",
  sendTest: "Webhook testen",
  method:
    "Dagen in Amsterdamse tijd. Een bezoeker telt één keer per dag, een lead één keer per adres. Omzet is wat klanten betaalden, min terugbetalingen.",
  bots: "Bezoeken van bots, niet meegeteld: {count}.",
  nothing: "Niets in deze selectie.",
  problems: {
    heading: "Aandacht nodig",
    none: "Geen storingen: er hapert geen aflevering en er is geen verkeer zonder leads.",
    onlyStored: "Geen storingen. Leads worden alleen opgeslagen: er is nog geen webhook.",
    failing:
      "Afleveren bij {destination} mislukt sinds {since} ({failure}). De leads blijven bewaard.",
    disabled:
      "{destination} meldde op {since} dat het adres niet meer bestaat ({failure}). Er gaat niets meer heen.",
    exhausted: "Berichten die na alle pogingen niet zijn afgeleverd: {count}.",
    quietPage: "{name} had {since} {visitors} bezoekers en geen enkele aanmelding.",
    quietCampaign:
      "Campagne {name} bracht {since} {visitors} bezoekers, maar geen aanmelding of verkoop.",
    today: "vandaag",
    yesterday: "sinds gisteren",
  },
  launch: {
    preview:
      "De site staat in voorbeeldmodus. Blokkades voor livegang: {blockers}. Waarschuwingen: {warnings}.",
    live: "De site is live. Blokkades: {blockers}. Waarschuwingen: {warnings}.",
    blockers: "Blokkades",
    warnings: "Waarschuwingen",
    howTo: "‘wolf-funnel check’ geeft per punt de regels voor funnel.yaml.",
    topics: {
      publicUrl: "De site heeft nog geen eigen adres.",
      company: "De bedrijfsgegevens zijn nog voorbeelden.",
      support: "Het supportadres is nog een voorbeeld.",
      checkout: "Er ontbreken betaallinks.",
      quizSource: "De cijfers in de quiz hebben geen bron.",
      destinations: "Een bestemming is verkeerd ingesteld.",
      claims: "Claims zonder bron blijven van de live site weg.",
      formerPrices: "Van-prijzen zonder bron blijven van de live site weg.",
      trades: "Transacties zonder bron blijven van /marketing weg.",
      deadline: "De einddatum van een aanbieding is verstreken.",
      friends:
        "De challenge beloont het opgeven van adressen van vrienden, en dat mag in Nederland niet.",
      quizProfit: "Een winst in de quiz volgt niet uit de koersen.",
      privacyOff: "Een privacypagina staat uit, terwijl er formulieren zijn.",
      legal: "De juridische teksten zijn nog concepten.",
      webhook: "Er is geen webhook, dus leads worden alleen opgeslagen.",
    },
  },
};

const en: typeof nl = {
  title: "Overview",
  totals: "Totals",
  perDay: "{figure} per day",
  was: "was {value}",
  up: "up by",
  down: "down by",
  bestAds: "The ads that earn most",
  allCampaigns: "Spend and return",
  sources: "Sources",
  pages: "Pages",
  emptyHeading: "No visitors in this selection yet",
  emptyText:
    "Put a tagged link in your ad, and you will see here what it brings in. To look around with made-up figures first, run “wolf-funnel demo”.",
  clear: "Clear the filters",
  makeLink: "Build an ad link",
  sendTest: "Test your webhook",
  method:
    "Days are in Amsterdam time. A visitor counts once a day, a lead once per address. Revenue is what customers paid, less refunds.",
  bots: "Visits by bots, left out: {count}.",
  nothing: "Nothing in this selection.",
  problems: {
    heading: "Needs attention",
    none: "Nothing is broken: no delivery is failing, and there is no traffic without leads.",
    onlyStored: "Nothing is broken. Leads are only stored: there is no webhook yet.",
    failing:
      "Deliveries to {destination} have been failing since {since} ({failure}). The leads are kept.",
    disabled:
      "{destination} said on {since} that its address is gone ({failure}). Nothing more is sent there.",
    exhausted: "Messages undelivered after every attempt: {count}.",
    quietPage: "{name} has had {visitors} visitors {since}, and not one signup.",
    quietCampaign:
      "Campaign {name} has brought {visitors} visitors {since}, but no signup or sale.",
    today: "today",
    yesterday: "since yesterday",
  },
  launch: {
    preview: "The site is in preview. Blockers to going live: {blockers}. Warnings: {warnings}.",
    live: "The site is live. Blockers: {blockers}. Warnings: {warnings}.",
    blockers: "Blockers",
    warnings: "Warnings",
    howTo: "“wolf-funnel check” gives the lines for funnel.yaml that settle each.",
    topics: {
      publicUrl: "The site has no public address yet.",
      company: "The company details are still placeholders.",
      support: "The support address is still an example.",
      checkout: "Checkout links are missing.",
      quizSource: "The quiz figures have no source.",
      destinations: "A destination is set up wrongly.",
      claims: "Claims without a source stay off the live site.",
      formerPrices: "Former prices without a source stay off the live site.",
      trades: "Trades without a source stay off /marketing.",
      deadline: "An offer’s deadline has passed.",
      friends: "The challenge rewards giving friends’ addresses, which Dutch rules do not allow.",
      quizProfit: "A profit in the quiz does not follow from its share prices.",
      privacyOff: "A privacy page is switched off while there are forms.",
      legal: "The legal texts are still drafts.",
      webhook: "There is no webhook, so leads are only stored.",
    },
  },
};

export const overviewCopy = { nl, en };
