import { type AdminRequest, numberIn } from "~/dashboard/server/admin-request";
import { readSelection } from "~/domain/reports/filter";
import { type LeadSearch, leadStatuses } from "~/domain/reports/leads";
import { asCsv, leadRows, listLeads, releaseHeld } from "~/server/modules/leads";
import { rollUpReleased } from "~/server/modules/reports";
import { filtered } from "./reports";

function searchIn(request: AdminRequest): LeadSearch {
  return {
    ...readSelection(request.url.searchParams, request.today, "all").filter,
    text: request.query("q"),
    status: leadStatuses.find((status) => status === request.query("status")),
  };
}

export async function showLeads(request: AdminRequest): Promise<Response> {
  const { database, settings } = request.services;
  const common = await filtered(request, "all");
  const leads = await listLeads(
    database.reports,
    searchIn(request),
    numberIn(request.query("start")),
  );
  const data = { ...common, ...leads, retention: settings().retention };
  return request.show({ name: "leads", data });
}

/** Reads on only as the browser takes it. An error breaks the download off, so it never looks whole. */
function streamOf(chunks: AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}

export async function exportLeads(request: AdminRequest): Promise<Response> {
  const rows = leadRows(request.services.database.reports, searchIn(request));
  const lines = asCsv(rows, request.query("excel") === "nl" ? ";" : ",");
  return request.download(`leads-${request.today}.csv`, "text/csv; charset=utf-8", streamOf(lines));
}

export async function releaseLeads(request: AdminRequest): Promise<Response> {
  const { email, all, back = "" } = request.fields;
  if (!email && !all) return request.refuse("badForm");
  return request.done(
    back,
    "released",
    await releaseHeld(
      request.services.database,
      rollUpReleased(request.services.site()),
      email || undefined,
    ),
  );
}
