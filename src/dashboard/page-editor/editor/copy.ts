import { panelCopy } from "./panels/copy";

const nl = {
  toolbar: {
    pages: "Pagina’s",
    address: "Adres wijzigen of pagina verwijderen",
    undo: "Ongedaan maken",
    redo: "Opnieuw uitvoeren",
    width: "Schermbreedte",
    phone: "Telefoon",
    desk: "Computer",
    history: "Geschiedenis",
    preview: "Voorvertoning",
    publish: "Publiceren",
  },
  status: {
    published: "Alles is gepubliceerd",
    off: "Pagina staat uit",
    saved: "Concept opgeslagen",
    saving: "Opslaan…",
    unsaved: "Nog niet opgeslagen",
  },
  failures: {
    offline:
      "Geen verbinding. Je werk blijft in deze browser bewaard en wordt opgeslagen zodra dat weer kan.",
    signedOut: "Je bent uitgelogd. Je werk blijft in deze browser bewaard tot je weer inlogt.",
    failed:
      "Opslaan lukt nu niet. Je werk blijft in deze browser bewaard; we blijven het proberen.",
    tooLarge: "Deze pagina is te groot om op te slaan. Kort teksten in of haal secties weg.",
    gone: "Iemand anders heeft deze pagina verwijderd. Je kunt haar terugzetten zoals je haar hier ziet.",
    retry: "Nu proberen",
    signIn: "Inloggen",
    bringBack: "Terugzetten",
  },
  conflict: {
    title: "Iemand anders heeft dit ook gewijzigd",
    text: "Jullie overige wijzigingen blijven allebei staan. Kies hier welke versie blijft.",
    mine: "Jouw versie",
    theirs: "Hun versie",
    order: "Volgorde",
    removed: "Verwijderd",
    standard: "De standaard",
    yes: "Aan",
    no: "Uit",
    confirm: "Verder met deze keuze",
  },
  canvas: {
    title: "De pagina zoals bezoekers haar zien",
    offScreen: "Niet te zien op deze breedte.",
    unknown: "Onbekende sectie: {type}",
    outdated: "Deze weergave loopt achter op je wijzigingen.",
    ad: "De pagina bij advertentie {n}",
    leaveAd: "Gewone pagina tonen",
  },
  ...panelCopy.nl,
};

const en: typeof nl = {
  toolbar: {
    pages: "Pages",
    address: "Change the address or remove the page",
    undo: "Undo",
    redo: "Redo",
    width: "Screen width",
    phone: "Phone",
    desk: "Desktop",
    history: "History",
    preview: "Preview",
    publish: "Publish",
  },
  status: {
    published: "Everything is published",
    off: "Page is switched off",
    saved: "Draft saved",
    saving: "Saving…",
    unsaved: "Not saved yet",
  },
  failures: {
    offline: "No connection. Your work is kept in this browser, and saved as soon as it can be.",
    signedOut: "You are signed out. Your work is kept in this browser until you sign in again.",
    failed:
      "Saving does not work right now. Your work is kept in this browser, and we keep trying.",
    tooLarge: "This page is too large to save. Shorten some texts or remove sections.",
    gone: "Someone else has removed this page. You can bring it back as you see it here.",
    retry: "Try now",
    signIn: "Sign in",
    bringBack: "Bring it back",
  },
  conflict: {
    title: "Someone else has changed this too",
    text: "All your other changes, and theirs, are kept. Choose which version stays here.",
    mine: "Your version",
    theirs: "Their version",
    order: "Order",
    removed: "Removed",
    standard: "The standard",
    yes: "On",
    no: "Off",
    confirm: "Continue with this choice",
  },
  canvas: {
    title: "The page as visitors see it",
    offScreen: "Not shown at this width.",
    unknown: "Unknown section: {type}",
    outdated: "This view is behind your changes.",
    ad: "The page as ad {n} shows it",
    leaveAd: "Show the plain page",
  },
  ...panelCopy.en,
};

export type EditorCopy = typeof nl;

export const editorCopy = { nl, en };
