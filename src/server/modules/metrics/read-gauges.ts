import { deliveryReport } from "~/server/modules/delivery";
import { countHeld } from "~/server/modules/leads";
import type { Queries } from "~/server/platform/database/tables";

export interface GaugeReading {
  name: string;
  help: string;
  samples: { labels: Record<string, string>; value: number }[];
}

async function oldestWaitingSeconds(db: Queries, destination: string): Promise<number> {
  const { since } = await db
    .selectFrom("outbox")
    .select((row) => row.fn.min<number | null>("created_at").as("since"))
    .where("destination", "=", destination)
    .where("state", "in", ["pending", "sending"])
    .executeTakeFirstOrThrow();
  return since === null ? 0 : Math.max(0, Date.now() - since) / 1000;
}

async function readDeliveries(db: Queries): Promise<GaugeReading[]> {
  const { destinations, withoutDestination } = await deliveryReport(db);
  const queues = [...destinations, { name: "", counts: withoutDestination }];
  const ages: GaugeReading["samples"] = [];
  for (const { name } of destinations) {
    ages.push({ labels: { destination: name }, value: await oldestWaitingSeconds(db, name) });
  }
  return [
    {
      name: "deliveries",
      help: "Messages in the outbox. The destination is empty until a message is routed.",
      samples: queues.flatMap(({ name, counts }) =>
        Object.entries(counts).map(([state, value]) => ({
          labels: { destination: name, state },
          value,
        })),
      ),
    },
    {
      name: "oldest_waiting_delivery_seconds",
      help: "Age of the oldest message that is pending or being sent, or 0.",
      samples: ages,
    },
    {
      name: "destination_failing",
      help: "1 while the last attempt failed or the destination is disabled.",
      samples: destinations.map(({ name, failing_since, disabled_at }) => ({
        labels: { destination: name },
        value: failing_since === null && disabled_at === null ? 0 : 1,
      })),
    },
  ];
}

/** The figures that come from the database, and so are the same on every instance. */
export async function readGauges(db: Queries): Promise<GaugeReading[]> {
  const payments = await db
    .selectFrom("payments")
    .select((row) => ["provider", "kind", row.fn.countAll<number>().as("value")])
    .where("scope", "=", "funnel")
    .groupBy(["provider", "kind"])
    .execute();
  return [
    ...(await readDeliveries(db)),
    {
      name: "held_leads",
      help: "Submissions held back for review.",
      samples: [{ labels: {}, value: await countHeld(db) }],
    },
    {
      name: "payments",
      help: "The funnel's trials, payments, refunds and disputes.",
      samples: payments.map(({ value, ...labels }) => ({ labels, value })),
    },
  ];
}
