import { tagsOf } from "~/domain/ads/identity";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { noteClick } from "~/server/modules/ads";
import { connectedPlatforms, enqueueConversion, keepAdMatch } from "~/server/modules/conversions";
import type { Destination } from "~/server/modules/delivery";
import { askRecount } from "~/server/modules/experiments";
import { latestLeadOf } from "~/server/modules/leads";
import { addMailTrigger } from "~/server/modules/mail-triggers";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import { browserLock, clickLock, lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { announceClick } from "./announce-click";
import type { CheckoutClick } from "./click";

async function convertClick(
  transaction: Queries,
  { id, visitor }: CheckoutClick,
  at: number,
  destinations: Destination[],
): Promise<void> {
  const { sessionId, adMatch: match } = visitor;
  if (!match || connectedPlatforms(destinations).length === 0) return;

  await keepAdMatch(transaction, sessionId, match);
  const lead = await latestLeadOf(transaction, sessionId);
  const conversion = { id, at, sessionId, match, email: lead?.email, name: lead?.name };
  await enqueueConversion(
    transaction,
    { ...conversion, kind: "checkout" },
    { personId: lead?.person_id ?? null },
    destinations,
  );
}

/** A click whose id is known already, such as a reloaded stand-in page, is recorded once. */
export async function recordCheckoutClick(
  transaction: Queries,
  click: CheckoutClick,
  destinations: Destination[],
): Promise<void> {
  const { id, plan, market, visitor, mail } = click;
  const { sessionId } = visitor;
  // A signup that is under way says whose click this is, and a refusal of cookies takes it back.
  // A payment that names the click waits for it.
  await lock(transaction, browserLock(sessionId), clickLock(id));
  const at = Date.now();
  const isNew = await transaction
    .insertInto("checkout_clicks")
    .values({
      id,
      plan,
      market,
      session_id: sessionId,
      mail_id: mail?.id,
      is_bot: visitor.isBot ? 1 : 0,
      created_at: at,
      day: amsterdamDay(at),
      ...attributionColumns(visitor.attribution),
    })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!isNew) return;
  if (!visitor.isBot) await addMailTrigger(transaction, "checkout", id);
  await askRecount(transaction, { session_id: sessionId, person_id: mail?.personId });
  await announceClick(transaction, click, at, destinations);
  await convertClick(transaction, click, at, destinations);
  await noteClick(transaction, tagsOf(visitor.attribution.last));
}
