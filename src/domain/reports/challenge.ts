export interface Entrant {
  personId: number;
  name: string;
  email: string;
  at: number;
  /** Friends who joined, also beyond those that earn a ticket. */
  friends: number;
  tickets: number;
  referredBy: { personId: number; email: string; via: "link" | "form" } | null;
}

export interface Draw {
  number: number;
  at: number;
  reason: string;
  seed: string;
  listHash: string;
  entrants: number;
  tickets: number;
  winningTicket: number;
  pseudonym: string;
  /** Null once they are erased. */
  winner: { personId: number; email: string } | null;
  /** Working the draw out again from its record gives the recorded winner. */
  holds: boolean;
}

export interface ChallengeRound {
  round: string;
  rounds: string[];
  hasEnded: boolean;
  totals: { entrants: number; referrals: number; tickets: number };
  entrants: Entrant[];
  nextPage?: number;
  draws: Draw[];
}
