import { addressOf } from "~/dashboard/shell/address";
import type { DashboardRequest, FormValues } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import type { SpendProblem } from "~/domain/reports/spend";
import { readAdDirectory } from "~/server/modules/ads";
import {
  listImports,
  listSpend,
  packSpend,
  previewSpend,
  readRecorded,
  removeSpend,
  type SpendSelection,
  saveSpend,
} from "~/server/modules/spend";
import {
  campaignPath,
  only,
  platformIn,
  removePath,
  replacePath,
  spendPath,
  valuesIn,
  wholeCampaign,
} from "./addresses";
import { CampaignView } from "./campaign-view";
import { spendCopy } from "./copy";
import { importRoutes } from "./import/routes";
import { ReplaceView } from "./replace-view";
import { readTyped, typedKeys } from "./typed";
import { SpendView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof spendCopy.nl.notices>;

async function showSpend(request: ScreenRequest, problem?: SpendProblem): Promise<Response> {
  const { db, fields, url } = request;
  const recorded = await listSpend(db);
  const pending = request.may("spend:write") ? await listImports(db) : [];
  const typed = { ...valuesIn(url.searchParams), ...fields };
  const view = <SpendView recorded={recorded} pending={pending} typed={typed} problem={problem} />;
  return request.show(view, { status: problem ? 422 : 200 });
}

/** Saves at once, unless that replaces spend which the operator has not been shown. */
async function typeSpend(request: ScreenRequest): Promise<Response> {
  const { c, db, fields, services } = request;
  const [platform, line] = [platformIn(fields), readTyped(fields)];
  if (!platform) return request.refuse("badForm");
  if ("cause" in line) return showSpend(request, line);
  const options = { directory: await readAdDirectory(db), replaces: Number(fields.replaced ?? 0) };
  const { replaced } = await saveSpend(services.database, platform, [line], options);
  if (replaced.cents !== options.replaces)
    return c.redirect(addressOf(replacePath, only(fields, typedKeys)), 303);
  return request.done(spendPath, "spendSaved");
}

async function showReplace(request: ScreenRequest): Promise<Response> {
  const typed = only(valuesIn(request.url.searchParams), typedKeys);
  const [platform, line] = [platformIn(typed), readTyped(typed)];
  if (!platform || "cause" in line) return request.c.redirect(spendPath, 303);
  const directory = await readAdDirectory(request.db);
  const { replaced } = await previewSpend(request.db, platform, packSpend([line]), directory);
  const title = spendCopy[request.language].replaceTitle;
  return request.show(<ReplaceView typed={typed} line={line} replaced={replaced} />, { title });
}

function selectionIn(values: FormValues): SpendSelection | undefined {
  const [platform, { campaign, ad, day }] = [platformIn(values), values];
  if (!platform || !campaign) return undefined;
  return { platform, campaign, ad: ad === wholeCampaign ? "" : ad, day };
}

async function showCampaign(request: ScreenRequest): Promise<Response> {
  const values = valuesIn(request.url.searchParams);
  const selection = selectionIn(only(values, ["platform", "campaign", "ad"]));
  const recorded = selection && (await readRecorded(request.db, selection));
  if (recorded) return request.show(<CampaignView {...recorded} selection={selection} />);
  // The last of it was removed, so the notice about that goes one level up.
  const above = values.ad
    ? addressOf(campaignPath, only(values, ["platform", "campaign", "done"]))
    : addressOf(spendPath, only(values, ["done"]));
  return request.c.redirect(above, 303);
}

async function deleteSpend(request: ScreenRequest): Promise<Response> {
  const selection = selectionIn(request.fields);
  if (!selection) return request.refuse("badForm");
  await removeSpend(request.services.database, selection);
  return request.done(request.fields.back ?? spendPath, "spendRemoved");
}

export const spendScreen: Screen = {
  copy: spendCopy,
  routes: [
    get(spendPath, "reports:read", showSpend),
    post(spendPath, "spend:write", typeSpend),
    get(replacePath, "spend:write", showReplace),
    get(campaignPath, "reports:read", showCampaign),
    post(removePath, "spend:write", deleteSpend),
    ...importRoutes,
  ],
};
