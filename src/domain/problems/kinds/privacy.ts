import type { ProblemKinds } from "../problem-wording";

export const privacyProblems = {
  removalWaits: {
    tone: "warning",
    nl: {
      cause:
        "De klok van de server is dagen vooruit gesprongen, of de server heeft lang uit gestaan. Wat de bewaartermijn daardoor zou wissen, wacht een dag. Personen: {people}. Bezoeken en antwoorden: {events}.",
      remedy:
        "Controleer de datum van de server. Klopt die, dan hoef je niets te doen. Zet je hem op tijd terug, dan wordt niets te vroeg gewist.",
    },
    en: {
      cause:
        "The server’s clock has jumped days ahead, or the server was off for long. What retention would erase because of that waits for a day. People: {people}. Visits and answers: {events}.",
      remedy:
        "Check the server’s date. If it is right, you need do nothing. If you put it back in time, nothing is erased early.",
    },
  },
} satisfies ProblemKinds;
