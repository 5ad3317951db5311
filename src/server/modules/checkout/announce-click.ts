import { checkoutMessageId, checkoutPayload } from "~/domain/delivery/webhook-payloads";
import { joinVariants } from "~/domain/experiments/seen-variants";
import { type Destination, enqueue, namesFor } from "~/server/modules/delivery";
import {
  contactOf,
  latestLeadOf,
  optInOf,
  type Sender,
  seenVariantsOf,
  senderOf,
} from "~/server/modules/leads";
import { lockPeople } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import type { CheckoutClick } from "./click";

/** The person whose mail led here, or else whoever signed up last in this browser. */
async function clickerOf(transaction: Queries, { visitor, mail }: CheckoutClick): Promise<Sender> {
  if (!mail) return senderOf(transaction, () => latestLeadOf(transaction, visitor.sessionId));
  await lockPeople(transaction, mail.personId);
  return { personId: mail.personId };
}

/** Tells the destinations that name the `checkout` flow. Without one, nothing is stored. */
export async function announceClick(
  transaction: Queries,
  click: CheckoutClick,
  at: number,
  destinations: Destination[],
): Promise<void> {
  const { id, plan, market, language = market, visitor } = click;
  if (visitor.isBot || namesFor("checkout", destinations).length === 0) return;
  const clicker = await clickerOf(transaction, click);
  const contact = await contactOf(transaction, clicker.personId);
  // They may have been erased a moment ago, and a stranger's click is nobody's.
  const { personId, heldFor } = contact ? clicker : { personId: null, heldFor: null };
  const { sessionId } = visitor;
  const stored = await seenVariantsOf(transaction, { session_id: sessionId, person_id: personId });
  const payload = checkoutPayload({
    ...visitor,
    ...{ id, plan, market, language, at, contact },
    optIn: await optInOf(transaction, personId),
    experiments: joinVariants(visitor.experiments, stored),
  });
  await enqueue(
    transaction,
    {
      id: checkoutMessageId(id),
      flow: "checkout",
      kind: "event",
      body: JSON.stringify(payload),
      personId,
      heldFor,
      orderingKey: sessionId,
    },
    destinations,
  );
}
