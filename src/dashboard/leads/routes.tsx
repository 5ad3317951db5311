import { Users } from "lucide-react";
import { numberIn, ownAddress } from "~/dashboard/shell/address";
import { readFiltered } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { type HoldFlag, holdFlags } from "~/domain/leads/hold";
import { followingRenames, readSelection } from "~/domain/reports/filter";
import { challengeWaitlister } from "~/server/modules/challenge";
import {
  asCsv,
  findHeld,
  type HeldLead,
  type LeadSearch,
  type Leads,
  leadColumns,
  leadRows,
  leadStatuses,
  listLeads,
  type Release,
  releaseHeld,
  releaseThese,
} from "~/server/modules/leads";
import { leadRevenue } from "~/server/modules/payments";
import { leadsCopy } from "./copy";
import { ReleaseView } from "./release-view";
import { LeadsView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof leadsCopy.nl.notices>;

function searchIn(
  { url, today, site }: ScreenRequest,
  query: URLSearchParams = url.searchParams,
): LeadSearch {
  return {
    ...followingRenames(readSelection(query, today, "all").filter, site),
    text: query.get("q")?.replaceAll("\0", ""),
    status: leadStatuses.find((status) => status === query.get("status")),
  };
}

async function showLeads(request: ScreenRequest): Promise<Response> {
  const list = (): Promise<Leads> =>
    listLeads(request.db, searchIn(request), numberIn(request.query("start")));
  const leads = await readFiltered(request, list, "all");
  return request.show(<LeadsView {...leads} retention={request.site.settings.retention} />);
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
  const revenue = leadRevenue(request.site.settings);
  const rows = leadRows(request.db, searchIn(request), revenue);
  const lines = asCsv(
    rows,
    request.query("excel") === "nl" ? ";" : ",",
    await leadColumns(request.db, revenue),
  );
  await request.record("leads.exported");
  return request.download(`leads-${request.today}.csv`, "text/csv; charset=utf-8", streamOf(lines));
}

/** Asks before releasing what the list at `back` holds back. */
async function confirmRelease(
  request: ScreenRequest,
  back: string,
  flag: HoldFlag | undefined,
  hasChanged: boolean,
): Promise<Response> {
  const held = await heldOn(request, back, flag);
  if (held.length === 0) return request.c.redirect(back, 303);
  const view = <ReleaseView {...{ held, flag, back, hasChanged }} />;
  const { title } = leadsCopy[request.language].confirm;
  return request.show(view, { title, status: hasChanged ? 409 : 200 });
}

function heldOn(request: ScreenRequest, list: string, flag?: HoldFlag): Promise<HeldLead[]> {
  return findHeld(request.db, searchIn(request, new URL(list, request.url).searchParams), flag);
}

function flagNamed(name: string | undefined): HoldFlag | undefined {
  return holdFlags.find((known) => known === name);
}

function showRelease(request: ScreenRequest): Promise<Response> {
  const back = ownAddress(request.query("back") ?? "/admin/leads?status=held");
  return confirmRelease(request, back, flagNamed(request.query("flag")), false);
}

async function released(request: ScreenRequest, back: string, release: Release): Promise<Response> {
  const { released: count, waitlisted } = release;
  if (count > 0) await request.record("leads.released", { count });
  return waitlisted > 0
    ? request.done(back, "releasedToWaitingList", waitlisted)
    : request.done(back, "released", count);
}

async function releaseLeads(request: ScreenRequest): Promise<Response> {
  const { fields, services } = request;
  const [back, flag] = [ownAddress(fields.back), flagNamed(fields.flag)];
  const waitlist = challengeWaitlister(services.settings());
  if (fields.email) {
    const selection = { wanted: fields.email, flag };
    return released(request, back, await releaseHeld(services.database, selection, waitlist));
  }
  if (!fields.all) return request.refuse("badForm");
  // Whoever was held after the question is left, so that a flood cannot keep changing the number.
  const upTo = numberIn(fields.upTo) ?? Number.POSITIVE_INFINITY;
  const held = (await heldOn(request, back, flag)).filter(({ sequence }) => sequence <= upTo);
  if (fields.count && numberIn(fields.count) !== held.length) {
    return confirmRelease(request, back, flag, true);
  }
  return released(request, back, await releaseThese(services.database, held, waitlist));
}

export const leadsScreen: Screen = {
  copy: leadsCopy,
  tab: { Icon: Users, position: 40, isMain: true, isFiltered: true },
  routes: [
    get("/admin/leads", "leads:read", showLeads),
    get("/admin/leads/export", "leads:export", exportLeads),
    get("/admin/leads/release", "leads:write", showRelease),
    post("/admin/leads/release", "leads:write", releaseLeads),
  ],
};
