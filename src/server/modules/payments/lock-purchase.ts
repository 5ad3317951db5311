import { emailKey } from "~/domain/leads/fields/email";
import type { PaymentFact, PaymentProvider } from "~/domain/payments/payments";
import { paymentTies } from "~/domain/payments/ties";
import {
  addressLock,
  browserLock,
  clickLock,
  type Locks,
  lockFound,
} from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { isTiedTo, type PaymentRow, type Ties } from "./ledger";

/** What an event or a stored payment says about its purchase and its buyer. */
type Mentions = Partial<Ties & Pick<PaymentFact, "email" | "reference">>;

/** The names of the locks on what something mentions. A signup or a click takes its own too. */
export function purchaseLocks(provider: PaymentProvider, mentions: Mentions): string[] {
  const { email, reference } = mentions;
  return [
    ...(email ? [addressLock(emailKey(email))] : []),
    ...(reference ? [clickLock(reference)] : []),
    ...paymentTies.flatMap((tie) => (mentions[tie] ? `payments ${provider} ${mentions[tie]}` : [])),
  ];
}

/** Everyone to whom these could be credited, and the browsers in which they may be busy. */
async function possibleBuyers(db: Queries, all: Mentions[]): Promise<Locks> {
  const references = all.flatMap(({ reference }) => reference ?? []);
  const addresses = all.flatMap(({ email }) => (email ? emailKey(email) : []));
  const clicks = db
    .selectFrom("checkout_clicks")
    .where("checkout_clicks.id", "in", ["", ...references]);
  const found = await clicks
    .leftJoin("submissions", "submissions.session_id", "checkout_clicks.session_id")
    .select(["checkout_clicks.session_id", "submissions.person_id"])
    .union(
      clicks
        .innerJoin("mails", "mails.id", "checkout_clicks.mail_id")
        .select(["checkout_clicks.session_id", "mails.person_id"]),
    )
    .union(
      db
        .selectFrom("people")
        .select(({ selectFrom }) =>
          selectFrom("submissions")
            .select("session_id")
            .whereRef("person_id", "=", "people.id")
            .orderBy("created_at", "desc")
            .limit(1)
            .$castTo<{ session_id: string }>()
            .$asScalar()
            .as("session_id"),
        )
        .select("id as person_id")
        .where("email_key", "in", ["", ...addresses]),
    )
    .execute();
  return {
    names: found.flatMap(({ session_id }) => (session_id ? browserLock(session_id) : [])),
    people: found.flatMap(({ person_id }) => person_id ?? []),
  };
}

/**
 * Waits for whatever else concerns this purchase or its buyer: another event about any payment that
 * is tied to it, and their signup, click or erasure. Other buyers go on meanwhile.
 */
export async function lockPurchase(
  transaction: Queries,
  provider: PaymentProvider,
  arrived: Mentions & { key?: string },
): Promise<void> {
  const { key = "" } = arrived;
  const names = [...purchaseLocks(provider, arrived), ...(key && [`payments ${provider} ${key}`])];
  let tied: PaymentRow[] = [];
  // Each look follows the ties one step further.
  await lockFound(transaction, { names, people: [] }, async () => {
    tied = await transaction
      .selectFrom("payments")
      .selectAll()
      .where((row) => row.or([row.and({ provider, key }), isTiedTo(row, [arrived, ...tied])]))
      .execute();
    const buyers = await possibleBuyers(transaction, [arrived, ...tied]);
    return {
      names: [...tied.flatMap((row) => purchaseLocks(provider, row)), ...buyers.names],
      people: [...tied.flatMap(({ person_id }) => person_id ?? []), ...buyers.people],
    };
  });
}
