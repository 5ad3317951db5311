import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { buildAdLink, linkSources } from "~/domain/ads/ad-link";
import type { PageRole } from "~/domain/site/page";
import { adLinkCopy } from "./copy";
import { AdLinkView } from "./view";

const neverAdvertised: PageRole[] = [
  "challenge-completion",
  "thank-you",
  "prize-terms",
  "privacy",
  "terms",
  "company",
  "support",
];

function showLink(request: DashboardRequest): Promise<Response> {
  const { site, services } = request;
  const pages = site.pages
    .filter(({ role }) => !role || !neverAdvertised.includes(role))
    .map(({ path }) => path);
  const source = linkSources.find((name) => name === request.query("source"));
  const link = {
    page: pages.find((path) => path === request.query("page")) ?? pages[0] ?? "/",
    source: source ?? linkSources[0],
    campaign: request.query("campaign") ?? "",
    ad: request.query("ad") ?? "",
  };
  const address = source && buildAdLink(services.origin(), link);
  return request.show(
    <AdLinkView
      pages={pages}
      link={link}
      address={address}
      isPublic={site.settings.publicUrl !== undefined}
    />,
  );
}

export const adLinkScreen: Screen = {
  copy: adLinkCopy,
  routes: [get("/admin/campaigns/link", "reports:read", showLink)],
};
