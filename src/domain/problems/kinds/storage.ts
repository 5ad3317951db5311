import type { ProblemKinds } from "../problem-wording";

const restore = {
  nl: "Stop de server, zet je laatste back-up terug met ‘wolf-funnel restore BESTAND --force’ en start hem weer.",
  en: "Stop the server, put your latest backup back with “wolf-funnel restore FILE --force”, and start it again.",
};

/** Their alerts pass the outbox by, because that lives in the database. */
export const storageProblems = {
  databaseDamaged: {
    tone: "bad",
    nl: {
      cause:
        "De database is beschadigd ({code}), dus aanmeldingen kunnen worden geweigerd of blijven steken.",
      remedy: restore.nl,
    },
    en: {
      cause: "The database is damaged ({code}), so signups may be refused or get stuck.",
      remedy: restore.en,
    },
  },
  databaseMissing: {
    tone: "bad",
    nl: {
      cause:
        "De database is verdwenen, leeggemaakt of vervangen ({code}), dus aanmeldingen worden geweigerd.",
      remedy: restore.nl,
    },
    en: {
      cause: "The database has been removed, emptied or replaced ({code}), so signups are refused.",
      remedy: restore.en,
    },
  },
  diskFull: {
    tone: "bad",
    nl: {
      cause:
        "De schijf van de database neemt niets meer aan ({code}), dus aanmeldingen worden geweigerd.",
      remedy: "Maak ruimte vrij of vergroot de schijf.",
    },
    en: {
      cause: "The database’s disk takes no more ({code}), so signups are refused.",
      remedy: "Free some space or enlarge the disk.",
    },
  },
  databaseDown: {
    tone: "bad",
    nl: {
      cause:
        "De database is onbereikbaar of kan niet schrijven ({code}), dus aanmeldingen worden geweigerd.",
      remedy:
        "Controleer of hij draait en of geen ander programma hem vasthoudt. De server verbindt vanzelf opnieuw.",
    },
    en: {
      cause: "The database cannot be reached or cannot write ({code}), so signups are refused.",
      remedy:
        "Check that it runs, and that no other program holds it. The server reconnects by itself.",
    },
  },
  leadsNotStored: {
    tone: "bad",
    nl: {
      cause:
        "Aanmeldingen die de database sinds {since} niet kon opslaan: {count} ({code}). De bezoeker is gevraagd het opnieuw te proberen.",
      remedy:
        "Loopt dit aantal nog op, pauzeer dan je advertenties en controleer de database en de vrije schijfruimte.",
    },
    en: {
      cause:
        "Signups that the database could not store since {since}: {count} ({code}). The visitor was asked to try again.",
      remedy:
        "If this number still grows, pause your ads, and check the database and the free disk space.",
    },
  },
  leftByRestore: {
    tone: "bad",
    nl: {
      cause:
        "Leads die nog niet waren afgeleverd toen op {since} een oudere back-up werd teruggezet: {count}. Ze worden niet meer verstuurd.",
      remedy:
        "Ze staan in het bestand dat ‘wolf-funnel restore’ in DATA_DIR heeft bewaard. docs/reference/backup.md legt uit hoe je ze eruit haalt.",
    },
    en: {
      cause:
        "Leads that were still undelivered when an older backup was restored on {since}: {count}. They will not be sent.",
      remedy:
        "They are in the file that “wolf-funnel restore” kept in DATA_DIR. docs/reference/backup.md says how to get them out.",
    },
  },
  paymentsNotStored: {
    tone: "warning",
    nl: {
      cause: "Betaalberichten die de database sinds {since} niet kon opslaan: {count} ({code}).",
      remedy: "Kijk bij je betaalprovider of ze opnieuw zijn verstuurd, en doe dat anders daar.",
    },
    en: {
      cause: "Payment events that the database could not store since {since}: {count} ({code}).",
      remedy: "Check at your payment provider that they were sent again, or resend them there.",
    },
  },
  exposuresDropped: {
    tone: "warning",
    nl: {
      cause:
        "Bezoeken die sinds {since} niet in een splittest zijn geteld, omdat de database ze niet op tijd kon opslaan: {count}.",
      remedy:
        "De bezoekers kregen hun pagina gewoon te zien, en alle varianten missen naar verhouding evenveel. Blijft dit gebeuren, controleer dan de database.",
    },
    en: {
      cause:
        "Visits left out of a split test since {since}, because the database could not store them in time: {count}.",
      remedy:
        "The visitors got their page as usual, and all variants miss the same share. If this keeps happening, check the database.",
    },
  },
} satisfies ProblemKinds;
