const nl = {
  title: "Leads",
  csv: {
    nl: "CSV, Nederlandse Excel",
    en: "CSV, Engelse Excel",
  },
  people: "{count} personen",
  onePerson: "1 persoon",
  mailThem: "Mailing naar deze selectie",
  searchLabel: "Naam of e-mailadres",
  searchHint: "Of een telefoonnummer",
  search: "Zoeken",
  status: "Status",
  statuses: {
    held: "Vastgehouden",
    optIn: "Opt-in",
    trial: "Proefperiode",
    customer: "Klant",
    waiting: "Wachtlijst",
  },
  lead: "Lead",
  signedUp: "Aangemeld",
  release: "Vrijgeven",
  releaseAll: "Alles vrijgeven",
  releaseThese: "Deze vrijgeven",
  held: {
    trap: "Aanmeldingen vastgehouden als mogelijke bot: {count}. Automatisch invullen kan ook de oorzaak zijn.",
    burst:
      "Aanmeldingen vastgehouden omdat er meer dan {limit} per minuut van één netwerkadres kwamen: {count}. Dat kan een script zijn, maar ook een mobiele provider met veel klanten achter één adres.",
  },
  heldBecause: { trap: "Verborgen veld ingevuld", burst: "Veel van één netwerkadres" },
  confirm: {
    title: "Vrijgeven",
    question: "{count} aanmeldingen vrijgeven?",
    questionOne: "1 aanmelding vrijgeven?",
    consequence:
      "Ze gaan meteen naar je bestemmingen en tellen mee in de cijfers. Dat is niet terug te draaien. Wat buiten je zoekopdracht en filters valt, blijft vastgehouden.",
    release: "Ja, geef er {count} vrij",
    keep: "Blijven vasthouden",
    changed:
      "Het aantal is intussen veranderd, dus er is niets vrijgegeven. Kijk de lijst opnieuw na.",
    cut: "Je ziet de nieuwste {count}.",
  },
  paysAs: "Betaalt met {addresses}",
  buyers: "Wel bekend bij de checkout, maar nooit aangemeld:",
  noMatch: "Niemand past bij deze zoekopdracht en filters.",
  empty: "Nog geen leads. Wie zich op een van je pagina’s aanmeldt, staat meteen hier.",
  requestHeading: "Privacyverzoek",
  requestText:
    "Bekijk, exporteer of wis alles van één adres, ook als het alleen als vriend of koper bekend is.",
  address: "E-mailadres",
  open: "Openen",
  retentionHeading: "Bewaartermijn",
  retentionText: "Oudere gegevens worden gewist. De totalen in het dashboard blijven staan.",
  changeRetention: "Termijnen wijzigen",
  events: "Bezoeken en antwoorden",
  keptDays: "{days} dagen",
  keptUntilErased: "Tot je ze wist",
  notices: {
    released: "Vrijgegeven voor aflevering: {count}.",
    releasedToWaitingList:
      "Vrijgegeven voor aflevering. Op de wachtlijst gezet omdat de Challenge vol zit: {count}.",
  },
};

const en: typeof nl = {
  title: "Leads",
  csv: {
    nl: "CSV, Dutch Excel",
    en: "CSV, English Excel",
  },
  people: "{count} people",
  onePerson: "1 person",
  mailThem: "Mail this selection",
  searchLabel: "Name or email address",
  searchHint: "Or a phone number",
  search: "Search",
  status: "Status",
  statuses: {
    held: "Held back",
    optIn: "Opted in",
    trial: "Trial",
    customer: "Customer",
    waiting: "Waiting list",
  },
  lead: "Lead",
  signedUp: "Signed up",
  release: "Release",
  releaseAll: "Release all",
  releaseThese: "Release these",
  held: {
    trap: "Signups held back as suspected bots: {count}. Autofill can be the cause too.",
    burst:
      "Signups held back because over {limit} a minute came from one network address: {count}. That may be a script, or a mobile carrier with many customers behind one address.",
  },
  heldBecause: { trap: "Filled the hidden field", burst: "Many from one network address" },
  confirm: {
    title: "Release",
    question: "Release {count} signups?",
    questionOne: "Release 1 signup?",
    consequence:
      "They go to your destinations at once, and count in the figures. That cannot be undone. Whatever falls outside your search and filters stays held back.",
    release: "Yes, release {count}",
    keep: "Keep holding them",
    changed:
      "The number has changed in the meantime, so nothing was released. Check the list again.",
    cut: "These are the newest {count}.",
  },
  paysAs: "Pays as {addresses}",
  buyers: "Known from the checkout, but never signed up:",
  noMatch: "Nobody matches this search and these filters.",
  empty: "No leads yet. Whoever signs up on one of your pages appears here at once.",
  requestHeading: "Privacy request",
  requestText:
    "See, export or erase everything about one address, also if it is known only as a friend or a buyer.",
  address: "Email address",
  open: "Open",
  retentionHeading: "Retention",
  retentionText: "Older data is erased. The dashboard’s totals stay.",
  changeRetention: "Change the periods",
  events: "Visits and answers",
  keptDays: "{days} days",
  keptUntilErased: "Until you erase them",
  notices: {
    released: "Released for delivery: {count}.",
    releasedToWaitingList:
      "Released for delivery. Put on the waiting list because the challenge is full: {count}.",
  },
};

export const leadsCopy = { nl, en };
