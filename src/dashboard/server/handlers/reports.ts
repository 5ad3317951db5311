import type { AdminRequest } from "~/dashboard/server/admin-request";
import { buildAdLink, linkSources } from "~/domain/reports/ad-link";
import { readSelection } from "~/domain/reports/filter";
import type { Filtered } from "~/domain/reports/screens";
import { activeRows } from "~/domain/site/page-switches";
import type { Template } from "~/domain/site/routes";
import { listDestinations } from "~/server/modules/delivery";
import {
  readAnswers,
  readCampaigns,
  readFilterChoices,
  readFunnels,
  readOverview,
  readProblems,
  updateRollup,
} from "~/server/modules/reports";
import { checkSettings } from "~/server/modules/settings";

/** What the address selects, with the counts brought up to this moment. */
export async function filtered(
  request: AdminRequest,
  fallback: "30d" | "all" = "30d",
): Promise<Filtered> {
  const { database } = request.services;
  const isCurrent = await updateRollup(database, request.services.site(), { withinMs: 100 });
  const selection = readSelection(request.url.searchParams, request.today, fallback);
  const choices = await readFilterChoices(
    database.reports,
    request.services.site(),
    selection.filter,
    request.today,
  );
  return { selection, choices, isCounting: !isCurrent };
}

export async function showOverview(request: AdminRequest): Promise<Response> {
  const { database, environment, settings } = request.services;
  const common = await filtered(request);
  const [overview, problems] = await Promise.all([
    readOverview(database.reports, request.services.site(), common.selection.filter),
    readProblems(
      database.reports,
      request.services.site(),
      listDestinations(settings(), environment),
      request.today,
    ),
  ]);
  const launch = {
    ...checkSettings(request.services.site(), environment),
    isLive: settings().mode === "live",
  };
  return request.show({ name: "overview", data: { ...common, ...overview, ...launch, problems } });
}

export async function showFunnels(request: AdminRequest): Promise<Response> {
  const { database, admin } = request.services;
  const common = await filtered(request);
  const [funnels, answers] = await Promise.all([
    readFunnels(database.reports, common.selection.filter),
    readAnswers(database.reports, common.selection.filter, admin.survey()),
  ]);
  return request.show({ name: "funnels", data: { ...common, funnels, answers } });
}

export async function showCampaigns(request: AdminRequest): Promise<Response> {
  const common = await filtered(request);
  const campaigns = await readCampaigns(
    request.services.database.reports,
    request.services.site(),
    common.selection.filter,
  );
  return request.show({ name: "campaigns", data: { ...common, ...campaigns } });
}

const neverAdvertised: Template[] = [
  "challenge-completion",
  "thank-you",
  "prize-terms",
  "privacy",
  "terms",
  "company",
  "support",
];

export function showLink(request: AdminRequest): Promise<Response> {
  const { settings, pages: site } = request.services;
  const pages = activeRows(settings())
    .filter(({ template }) => !neverAdvertised.includes(template))
    .map(({ path }) => path);
  const source = linkSources.find((name) => name === request.query("source"));
  const link = {
    page: pages.find((path) => path === request.query("page")) ?? pages[0] ?? "/",
    source: source ?? linkSources[0],
    campaign: request.query("campaign") ?? "",
    ad: request.query("ad") ?? "",
  };
  const address = source && buildAdLink(request.services.origin(), link);
  return request.show({
    name: "link",
    data: { pages, link, address, isPublic: settings().publicUrl !== undefined },
  });
}
