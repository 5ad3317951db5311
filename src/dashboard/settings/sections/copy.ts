const nl = {
  brand: {
    identity: "Naam en logo",
    colors: "Kleuren",
    colorsText:
      "Kies er drie. De overige tinten leiden we ervan af, zodat elke tekst goed leesbaar blijft.",
    pictures: "Afbeeldingen",
    picturesText: "Waar je niets kiest, staat onze eigen tekening.",
    morePictures: "Afbeeldingen op de homepage",
  },
  company: {
    site: "Site",
    sitePattern: "https://www.jouwsite.nl",
    details: "Bedrijfsgegevens",
    detailsText:
      "Kopers moeten kunnen zien wie verkoopt. Dit staat in de voettekst, de voorwaarden en de privacytekst.",
    legal: "Juridische teksten",
    privacy: "Privacytekst",
    terms: "Voorwaarden",
    "prize-terms": "Actievoorwaarden",
    reword: "Een zin aanpassen",
  },
  claims: {
    note: "De live site toont een cijfer alleen met een bron, als voetnoot. Zonder bron valt het daar weg. Onze voorbeelden zijn niet gecontroleerd.",
    reach: "Bereik",
    returns: "Rendementen",
    performers: "Uitschieters",
    cases: "Cases op de homepage",
    shown: "Mag op de live site",
    stillExample: "Nog ons voorbeeldcijfer",
  },
  testimonials: {
    add: "Ervaring toevoegen",
    note: "Gebruik alleen wat een echte klant heeft gezegd, en vraag toestemming. Onze voorbeelden komen nooit op de live site.",
  },
  trades: {
    add: "Transactie toevoegen",
    more: "Functie, eigenaar en koersverloop (optioneel)",
    note: "Neem elke transactie over uit de openbare melding. De nieuwste met een bron staan op je pagina’s. Kies je een voorgesteld woord, dan vertaalt de site het.",
  },
  quiz: {
    source: "Bron en inleg",
    sourceText:
      "De quiz noemt transacties en rendementen. Controleer ze voordat je een bron opgeeft: onze voorbeelden zijn niet gecontroleerd.",
    returns: "De rendementen over 2024 staan bij Claims",
    draw: "Verloting",
    investorsText: "Zonder naam verschijnt iemand onder zijn rol.",
    fields: "Met hun e-mailadres",
    link: "Met een persoonlijke link",
  },
  videos: {
    heading: "Adressen",
    text: "Eén video op YouTube of Vimeo, of het adres van een mp4-bestand. Zonder video toont de pagina een presentatie van dia’s.",
  },
  pages: {
    note: "Een pagina die uit staat, geeft ‘niet gevonden’, en de links ernaartoe verdwijnen. Zet ook de advertenties stil die ernaar wijzen.",
    marketOff: "Deze markt staat uit, dus zijn pagina’s ook.",
    toMarket: "Naar de markt",
  },
  privacy: {
    retentionText:
      "De privacypagina noemt de termijnen die je hier kiest. De totalen in het dashboard blijven staan.",
  },
};

const en: typeof nl = {
  brand: {
    identity: "Name and logo",
    colors: "Colours",
    colorsText:
      "Choose three. We derive the other shades from them, so that every text stays easy to read.",
    pictures: "Pictures",
    picturesText: "Where you choose none, our own drawing is used.",
    morePictures: "Pictures on the home page",
  },
  company: {
    site: "Site",
    sitePattern: "https://www.yoursite.com",
    details: "Company details",
    detailsText:
      "Buyers must be able to see who sells. This appears in the footer, the terms and the privacy text.",
    legal: "Legal texts",
    privacy: "Privacy text",
    terms: "Terms",
    "prize-terms": "Prize terms",
    reword: "Reword a sentence",
  },
  claims: {
    note: "The live site shows a figure only with a source, as a footnote. Without one it drops out there. Our examples are not verified.",
    reach: "Reach",
    returns: "Returns",
    performers: "Top performers",
    cases: "Cases on the home page",
    shown: "Fit for the live site",
    stillExample: "Still our example figure",
  },
  testimonials: {
    add: "Add a testimonial",
    note: "Use only what a real customer has said, and ask their permission. Our examples never reach the live site.",
  },
  trades: {
    add: "Add a trade",
    more: "Position, owner and performance (optional)",
    note: "Copy each trade from its public filing. The newest with a source appear on your pages. Choose a suggested word, and the site translates it.",
  },
  quiz: {
    source: "Source and stake",
    sourceText:
      "The quiz states trades and returns. Verify them before you give a source: our examples are not verified.",
    returns: "The returns for 2024 are under Claims",
    draw: "Prize draw",
    investorsText: "Without a name, a person appears by role.",
    fields: "By their e-mail address",
    link: "With a personal link",
  },
  videos: {
    heading: "Addresses",
    text: "One video on YouTube or Vimeo, or the address of an mp4 file. Without a video, the page shows a presentation of slides.",
  },
  pages: {
    note: "A page that is off answers “not found”, and the links to it go. Also stop the ads that point to it.",
    marketOff: "This market is off, and so are its pages.",
    toMarket: "Go to the market",
  },
  privacy: {
    retentionText:
      "The privacy page states the periods that you choose here. The dashboard’s totals stay.",
  },
};

export const sectionsCopy = { nl, en };
