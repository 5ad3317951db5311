const nl = {
  save: "Concept opslaan",
  saveHint: "Bezoekers zien je wijzigingen pas nadat je ze publiceert.",
  optional: "optioneel",
  example: "Voorbeeld",
  standard: "Standaard",
  needed: "Nodig",
  locked: "Vastgezet",
  lockedWhy:
    "Dit staat in {file}, en dat bestand gaat voor. Haal het daar weg om het hier te wijzigen.",
  on: "Aan",
  off: "Uit",
  empty: "(leeg)",
  choose: "Kies…",
  datePattern: "dd-mm-jjjj",
  pickColor: "{label}: kleur kiezen",
  more: "Meer instellingen",
  remove: "Verwijderen",
  confirmRemoval: "{name} uit het concept verwijderen?",
  notRemoved:
    "Niet verwijderd, want iemand anders heeft dit intussen gewijzigd. Hieronder staat de nieuwste versie.",
  incomplete: "Nog niet af",
  earlier: "Ook de {count} eerdere tonen",
  conflict: {
    summary:
      "Iemand anders heeft intussen hetzelfde gewijzigd. Kies hieronder welke waarde geldt; de rest is opgeslagen.",
    heading: "Iemand anders heeft dit intussen gewijzigd.",
    theirs: "Nu in het concept",
    mine: "Jouw waarde",
    keepMine: "Mijn waarde houden",
    takeTheirs: "De andere overnemen",
  },
  states: {
    idle: "Slaat vanzelf op",
    saving: "Opslaan…",
    saved: "Concept opgeslagen",
    conflict: "Niet alles is opgeslagen",
    offline: "Niet opgeslagen. We blijven het proberen.",
    refused: "Niet opgeslagen. Druk op ‘Concept opslaan’.",
  },
};

const en: typeof nl = {
  save: "Save draft",
  saveHint: "Visitors see your changes only once you publish them.",
  optional: "optional",
  example: "Example",
  standard: "Default",
  needed: "Needed",
  locked: "Locked",
  lockedWhy: "This is set in {file}, and that file wins. Take it out there to change it here.",
  on: "On",
  off: "Off",
  empty: "(empty)",
  choose: "Choose…",
  datePattern: "dd-mm-yyyy",
  pickColor: "{label}: pick a colour",
  more: "More settings",
  remove: "Remove",
  confirmRemoval: "Remove {name} from the draft?",
  notRemoved:
    "Not removed, because someone else has changed it meanwhile. The latest version is below.",
  incomplete: "Not finished",
  earlier: "Show the {count} earlier ones too",
  conflict: {
    summary:
      "Someone else has changed the same thing meanwhile. Choose below which value holds; the rest is saved.",
    heading: "Someone else has changed this meanwhile.",
    theirs: "Now in the draft",
    mine: "Your value",
    keepMine: "Keep mine",
    takeTheirs: "Take theirs",
  },
  states: {
    idle: "Saves as you type",
    saving: "Saving…",
    saved: "Draft saved",
    conflict: "Not everything is saved",
    offline: "Not saved. We keep trying.",
    refused: "Not saved. Press “Save draft”.",
  },
};

export const formCopy = { nl, en };
