import type { AdminRequest } from "~/dashboard/server/admin-request";
import type { Typed } from "~/domain/reports/screens";
import {
  type SpendHints,
  type SpendLine,
  type SpendPlatform,
  type SpendProblem,
  spendLimits,
  spendPlatforms,
} from "~/domain/reports/spend";
import { countDays, isDay } from "~/domain/time/calendar";
import { touchValueLimit } from "~/domain/visits/attribution";
import { matchToTraffic } from "~/server/modules/reports";
import {
  listSpend,
  previewSpend,
  readSpendFile,
  readTypedAmount,
  removeSpend,
  saveSpend,
} from "~/server/modules/spend";

const spendPath = "/admin/campaigns/spend";

function platformIn({ platform }: Typed): SpendPlatform | undefined {
  return spendPlatforms.find((name) => name === platform);
}

export async function showSpend(request: AdminRequest, problem?: SpendProblem): Promise<Response> {
  const recorded = await listSpend(request.services.database.reports);
  const data = { recorded, typed: request.fields, problem };
  return request.show({ name: "spend", data }, problem ? 422 : 200);
}

function readTyped(fields: Typed): SpendLine | SpendProblem {
  const [campaign = "", ad = ""] = [fields.campaign, fields.ad].map((name) =>
    name?.replace(/\p{Cc}/gu, " ").trim(),
  );
  const [from, to] = [fields.from, fields.to || fields.from];
  if (campaign === "") return { cause: "campaign_missing" };
  if (Math.max(campaign.length, ad.length) > touchValueLimit) return { cause: "name_too_long" };
  if (!isDay(from) || !isDay(to)) return { cause: "date_invalid", value: isDay(from) ? to : from };
  if (from > to || countDays(from, to) > spendLimits.daysPerLine)
    return { cause: "period_invalid" };
  const cents = readTypedAmount(fields.amount ?? "");
  return typeof cents === "number" ? { campaign, ad, from, to, cents } : cents;
}

export async function typeSpend(request: AdminRequest): Promise<Response> {
  const [platform, line] = [platformIn(request.fields), readTyped(request.fields)];
  if (!platform) return request.refuse("badForm");
  if ("cause" in line) return showSpend(request, line);
  await saveSpend(request.services.database, platform, [line]);
  return request.done(spendPath, "spendSaved");
}

function hintsIn(fields: Typed): SpendHints {
  const { dateOrder, from, to } = fields;
  return {
    platform: platformIn(fields),
    dateOrder: dateOrder === "day-first" || dateOrder === "month-first" ? dateOrder : undefined,
    ...(isDay(from) && isDay(to) && { from, to }),
  };
}

/** Shows what a file holds. Only the preview's own button, which sends it again, stores it. */
export async function importSpend(request: AdminRequest): Promise<Response> {
  const { file, fields, services } = request;
  const bytes = file
    ? Buffer.from(await file.arrayBuffer())
    : Buffer.from(fields.content ?? "", "base64url");
  const read = readSpendFile(bytes, hintsIn(fields));
  const isKept = bytes.length <= spendLimits.fileBytes;
  const typed = {
    ...fields,
    name: file?.name ?? fields.name,
    content: isKept ? bytes.toString("base64url") : "",
  };
  if ("cause" in read)
    return request.show({ name: "spendImport", data: { typed, outcome: read } }, 422);
  if (!fields.confirm) {
    const preview = await previewSpend(services.database.reports, read);
    const outcome = {
      ...preview,
      campaigns: await matchToTraffic(services.database.reports, preview.campaigns),
    };
    return request.show({ name: "spendImport", data: { typed, outcome } });
  }
  await saveSpend(services.database, read.platform, read.lines);
  return request.done(spendPath, "spendImported", read.lines.length);
}

export async function deleteSpend(request: AdminRequest): Promise<Response> {
  const [platform, { campaign }] = [platformIn(request.fields), request.fields];
  if (!platform || !campaign) return request.refuse("badForm");
  await removeSpend(request.services.database, platform, campaign);
  return request.done(spendPath, "spendRemoved");
}
