import { Users } from "lucide-react";
import { numberIn } from "~/dashboard/shell/address";
import { readFilterState } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { holdFlags } from "~/domain/leads/hold";
import { readSelection } from "~/domain/reports/filter";
import {
  asCsv,
  type LeadSearch,
  leadColumns,
  leadRows,
  leadStatuses,
  listLeads,
  releaseHeld,
} from "~/server/modules/leads";
import { rollUpReleased } from "~/server/modules/reports";
import { leadsCopy } from "./copy";
import { LeadsView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof leadsCopy.nl.notices>;

function searchIn(request: ScreenRequest): LeadSearch {
  return {
    ...readSelection(request.url.searchParams, request.today, "all").filter,
    text: request.query("q"),
    status: leadStatuses.find((status) => status === request.query("status")),
  };
}

async function showLeads(request: ScreenRequest): Promise<Response> {
  const state = await readFilterState(request, "all");
  const leads = await listLeads(request.db, searchIn(request), numberIn(request.query("start")));
  const data = { ...state, ...leads, retention: request.site.settings.retention };
  return request.show(<LeadsView {...data} />);
}

/** Reads rows as fast as the browser takes them. An error aborts, so a partial file never looks whole. */
function streamOf(chunks: AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}

async function exportLeads(request: ScreenRequest): Promise<Response> {
  const rows = leadRows(request.db, searchIn(request));
  const lines = asCsv(
    rows,
    request.query("excel") === "nl" ? ";" : ",",
    await leadColumns(request.db),
  );
  return request.download(`leads-${request.today}.csv`, "text/csv; charset=utf-8", streamOf(lines));
}

async function releaseLeads(request: ScreenRequest): Promise<Response> {
  const { email, all, back = "" } = request.fields;
  if (!email && !all) return request.refuse("badForm");
  const flag = holdFlags.find((known) => known === request.fields.flag);
  const count = await releaseHeld(request.services.database, rollUpReleased(request.site), {
    wanted: email || undefined,
    flag,
  });
  return request.done(back, "released", count);
}

export const leadsScreen: Screen = {
  copy: leadsCopy,
  tab: { Icon: Users, position: 40, isFiltered: true },
  routes: [
    get("/admin/leads", "leads:read", showLeads),
    get("/admin/leads/export", "leads:export", exportLeads),
    post("/admin/leads/release", "leads:write", releaseLeads),
  ],
};
