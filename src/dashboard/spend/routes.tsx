import type { DashboardRequest, FormValues } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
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
import { spendCopy } from "./copy";
import { SpendImportView } from "./import-view";
import { SpendView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof spendCopy.nl.notices>;

const spendPath = "/admin/campaigns/spend";
/** The preview sends the file again, in base64. This holds that with room to spare. */
const maxImportBytes = 2 * spendLimits.fileBytes;

function platformIn({ platform }: FormValues): SpendPlatform | undefined {
  return spendPlatforms.find((name) => name === platform);
}

async function showSpend(request: ScreenRequest, problem?: SpendProblem): Promise<Response> {
  const recorded = await listSpend(request.db);
  const view = <SpendView recorded={recorded} typed={request.fields} problem={problem} />;
  return request.show(view, { status: problem ? 422 : 200 });
}

function readTyped(fields: FormValues): SpendLine | SpendProblem {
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

async function typeSpend(request: ScreenRequest): Promise<Response> {
  const [platform, line] = [platformIn(request.fields), readTyped(request.fields)];
  if (!platform) return request.refuse("badForm");
  if ("cause" in line) return showSpend(request, line);
  await saveSpend(request.services.database, platform, [line]);
  return request.done(spendPath, "spendSaved");
}

function hintsIn(fields: FormValues): SpendHints {
  const { dateOrder, from, to } = fields;
  return {
    platform: platformIn(fields),
    dateOrder: dateOrder === "day-first" || dateOrder === "month-first" ? dateOrder : undefined,
    ...(isDay(from) && isDay(to) && { from, to }),
  };
}

/** Shows what a file holds. Only the preview's own button, which sends it again, stores it. */
async function importSpend(request: ScreenRequest): Promise<Response> {
  const { file, fields, services } = request;
  const bytes = file?.bytes ?? Buffer.from(fields.content ?? "", "base64url");
  const read = await readSpendFile(bytes, hintsIn(fields));
  const isKept = bytes.length <= spendLimits.fileBytes;
  const typed = {
    ...fields,
    name: file?.name ?? fields.name,
    content: isKept ? bytes.toString("base64url") : "",
  };
  const title = spendCopy[request.language].importTitle;
  if ("cause" in read)
    return request.show(<SpendImportView typed={typed} outcome={read} />, { title, status: 422 });
  if (!fields.confirm) {
    const preview = await previewSpend(request.db, read);
    const outcome = {
      ...preview,
      campaigns: await matchToTraffic(request.db, preview.campaigns),
    };
    return request.show(<SpendImportView typed={typed} outcome={outcome} />, { title });
  }
  await saveSpend(services.database, read.platform, read.lines);
  return request.done(spendPath, "spendImported", read.lines.length);
}

async function deleteSpend(request: ScreenRequest): Promise<Response> {
  const [platform, { campaign }] = [platformIn(request.fields), request.fields];
  if (!platform || !campaign) return request.refuse("badForm");
  await removeSpend(request.services.database, platform, campaign);
  return request.done(spendPath, "spendRemoved");
}

export const spendScreen: Screen = {
  copy: spendCopy,
  routes: [
    get("/admin/campaigns/spend", "reports:read", showSpend),
    post("/admin/campaigns/spend", "spend:write", typeSpend),
    post("/admin/campaigns/spend/import", "spend:write", importSpend, maxImportBytes),
    post("/admin/campaigns/spend/remove", "spend:write", deleteSpend),
  ],
};
