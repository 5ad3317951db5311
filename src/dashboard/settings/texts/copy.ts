const nl = {
  search: "Zoek een tekst",
  searchPattern: "Een paar woorden van de pagina",
  find: "Zoeken",
  allLanguages: "Alle talen",
  note: "Een tekst die je hier vervangt, verandert op elke pagina waar hij staat. Eén pagina pas je aan in de editor.",
  toPages: "Naar de pagina’s",
  found: {
    one: "1 tekst gevonden",
    many: "{count} teksten gevonden",
  },
  own: {
    one: "1 eigen tekst",
    many: "{count} eigen teksten",
  },
  nothingFound: "Geen tekst bevat al deze woorden. Probeer er minder, of zoek in alle talen.",
  nothingOwn:
    "Je hebt nog geen tekst vervangen. Zoek hierboven op een paar woorden die je op de site ziet staan.",
  builtIn: "Standaardtekst",
  yours: "Jouw tekst",
  standardApplies: "Leeg: de standaardtekst geldt",
  startFrom: "Overnemen en aanpassen",
  reset: "Terug naar standaard",
  ownPlaceholders: "Wordt ingevuld:",
  placeholders: "Prijzen en cijfers die vanzelf worden ingevuld",
  placeholdersText:
    "Typ de code met accolades, dan blijft de tekst kloppen als een prijs verandert. Ontbreekt de waarde, dan valt de hele tekst weg.",
  withheld: "nu geen waarde",
};

const en: typeof nl = {
  search: "Find a text",
  searchPattern: "A few words from the page",
  find: "Search",
  allLanguages: "All languages",
  note: "A text that you replace here changes on every page that has it. To change one page, use the editor.",
  toPages: "Go to the pages",
  found: {
    one: "1 text found",
    many: "{count} texts found",
  },
  own: {
    one: "1 text of your own",
    many: "{count} texts of your own",
  },
  nothingFound: "No text holds all of these words. Try fewer, or search in all languages.",
  nothingOwn:
    "You have not replaced any text yet. Search above for a few words that you see on the site.",
  builtIn: "Standard text",
  yours: "Your text",
  standardApplies: "Empty: the standard text applies",
  startFrom: "Copy and edit",
  reset: "Back to standard",
  ownPlaceholders: "Filled in:",
  placeholders: "Prices and figures that fill themselves in",
  placeholdersText:
    "Type the code with its braces, and the text stays true when a price changes. Where the value is missing, the whole text drops out.",
  withheld: "no value now",
};

export const textsCopy = { nl, en };
