import { randomUUID } from "node:crypto";
import { type AdminRequest, numberIn } from "~/dashboard/server/admin-request";
import { activeRows } from "~/domain/site/page-switches";
import { touchFrom } from "~/domain/visits/attribution";
import {
  deliveryReport,
  findDeliveries,
  healthOf,
  listDestinations,
  readDeliveries,
  replay,
  replayOne,
  reroute,
} from "~/server/modules/delivery";

const perPage = 25;

function configuredNames({ services }: AdminRequest): string[] {
  return listDestinations(services.settings(), services.environment).map(({ name }) => name);
}

export async function showDeliveries(request: AdminRequest): Promise<Response> {
  const { database, environment, settings } = request.services;
  const search = {
    destination: request.query("destination"),
    onlyUndelivered: request.query("show") === "undelivered",
    startAt: numberIn(request.query("start")),
  };
  const report = await deliveryReport(database.reports);
  const ids = await findDeliveries(database.reports, search, perPage + 1);
  const names = configuredNames(request);
  const data = {
    destinations: report.destinations
      .map((destination) => healthOf(destination, names.includes(destination.name)))
      .filter(
        ({ condition, counts }) => condition !== "removed" || counts.pending + counts.failed > 0,
      ),
    withoutDestination: report.withoutDestination,
    hasAlerts: environment.alertWebhookUrl !== undefined,
    forms: activeRows(settings()).flatMap(({ form, path }) => (form ? path : [])),
    deliveries: await readDeliveries(database.reports, ids.slice(0, perPage)),
    older: ids[perPage],
  };
  return request.show({ name: "deliveries", data });
}

export async function replayDelivery(request: AdminRequest): Promise<Response> {
  const isQueued = await replayOne(request.services.database, numberIn(request.fields.id) ?? 0);
  return isQueued
    ? request.done(request.fields.back ?? "", "replayed", 1)
    : request.refuse("notReplayable");
}

export async function replayAll(request: AdminRequest): Promise<Response> {
  const { database } = request.services;
  const name = request.fields.destination || undefined;
  const isRemoved = name !== undefined && !configuredNames(request).includes(name);
  const count = await (isRemoved ? reroute(database, name) : replay(database, name));
  return request.done("/admin/deliveries", "replayed", count);
}

/** Goes through the same intake and outbox as a visitor's lead, and differs only in its mark. */
export async function sendTestLead(request: AdminRequest): Promise<Response> {
  const { intake, pages } = request.services;
  const row = pages.find(request.fields.page ?? "");
  if (!row?.form) return request.refuse("badForm");
  const sessionId = randomUUID();
  const touch = touchFrom(new URL(row.path, request.services.origin()), null);
  const result = await intake.submit({
    row,
    body: {
      firstName: "Test Lead",
      name: "Test Lead",
      email: `test-${sessionId.slice(0, 8)}@example.com`,
    },
    visitor: { sessionId, attribution: { first: touch, last: touch } },
    isTest: true,
  });
  return result.status === "stored"
    ? request.done("/admin/deliveries", "tested")
    : request.refuse("failed");
}
