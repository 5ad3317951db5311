import type { IntakeStep } from "~/server/modules/leads";
import { prepared } from "~/server/platform/database/prepared";

const claimEvents = prepared(
  (db, { sessionId, personId }: { sessionId: string; personId: number }) =>
    db
      .updateTable("events")
      .set({ person_id: personId })
      .where("session_id", "=", sessionId)
      .where("person_id", "is", null)
      .returning("type"),
);

/** Gives a new lead what their browser sent before they had left an address. */
export const joinEventsStep: IntakeStep = {
  async onStored({ sessionId, personId }, { transaction }): Promise<undefined> {
    const joined = await claimEvents(transaction, { sessionId, personId });
    if (!joined.some(({ type }) => type === "flow")) return;
    await transaction
      .updateTable("outbox")
      .set({ person_id: personId })
      .where("ordering_key", "=", sessionId)
      .where("person_id", "is", null)
      .execute();
  },
};
