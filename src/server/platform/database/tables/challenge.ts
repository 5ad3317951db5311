import type { Generated } from "kysely";
import type { Counted } from "./counts";

/** A link in a round. Entries with the same mailbox and round are one entrant. */
interface ChallengeEntriesTable extends Counted {
  id: Generated<number>;
  person_id: number;
  /** The Amsterdam month of the draw, as `2026-12`. */
  round: string;
  share_code: string;
  mailbox: string;
  /** The entry counts only while this submission is not held back. Its browser owns the entry. */
  submission_id: string;
  /** A keyed hash of the round and the network address that it came from. */
  network_hash: string | null;
  /** When the operator took it out of the draw. */
  struck_at: number | null;
}

/** A friend whom an entrant typed into the form. */
interface InvitationsTable {
  entry_id: number;
  email_key: string;
  mailbox: string;
  name: string;
}

interface ReferralsTable {
  entry_id: number;
  friend_entry_id: number;
  via: "link" | "form";
}

interface DrawsTable {
  round: string;
  /** 1, and higher for a redraw. */
  number: number;
  created_at: number;
  reason: string;
  seed: string;
  /** One line per entrant: their pseudonym and number of tickets. */
  entries: string;
  /** The winner's pseudonym. */
  winner: string;
  winner_id: number | null;
}

export interface ChallengeTables {
  challenge_entries: ChallengeEntriesTable;
  invitations: InvitationsTable;
  referrals: ReferralsTable;
  draws: DrawsTable;
}
