import type { DashboardRequest } from "~/dashboard/shell/request";
import type { WrittenTree } from "~/domain/content/documents";
import { mergeLayers } from "~/domain/content/layers";
import { takenBy } from "~/domain/site/address";
import type { Page } from "~/domain/site/page";
import { pageLimits } from "~/domain/site/page-entry";
import { linkTo } from "./addresses";
import { pageListCopy } from "./copy";
import { type NewPageProps, NewPageView } from "./new-view";
import { kindOf } from "./page-kind";
import { addressProblem, pathFrom } from "./typed-address";

interface Original {
  page: Page;
  entry: WrittenTree;
}

/** The page at this address as the editor shows it, and an entry that makes one just like it. */
async function readOriginal(
  { site, services: { content } }: DashboardRequest,
  path: string | undefined,
): Promise<Original | undefined> {
  if (!path) return undefined;
  const { id, draft = {}, locked } = await content.readPage(path);
  const page = site.findAny(path) ?? (await content.draftSite(id)).site.findAny(path);
  if (!page) return undefined;
  // A page of the file may name picture files, which a copy can only have through `from`.
  if (locked.from) return { page, entry: { from: page.path } };
  const { path: _path, formerly: _formerly, ...entry } = mergeLayers(draft, locked);
  return { page, entry: { from: page.path, ...entry } };
}

function show(request: DashboardRequest, page?: Page, sent?: NewPageProps): Promise<Response> {
  const from = page && { path: page.path, kind: kindOf(page) };
  return request.show(<NewPageView from={from} {...sent} />, {
    title: pageListCopy[request.language].newPage,
    status: sent ? 422 : 200,
  });
}

export async function showNewPage(request: DashboardRequest): Promise<Response> {
  return show(request, (await readOriginal(request, request.query("from")))?.page);
}

export async function createPage(request: DashboardRequest): Promise<Response> {
  const { fields, site, language, services } = request;
  const { content } = services;
  const { address = "", headline = "" } = fields;
  const original = await readOriginal(request, fields.from);
  if (!original) return show(request, undefined, { address, headline, isGone: true });
  const refuse = (addressError: string): Promise<Response> =>
    show(request, original.page, { address, headline, addressError });

  if (!address.trim()) return refuse(pageListCopy[language].create.addressNeeded);
  const path = pathFrom(address);
  const problem = addressProblem(path, site, await content.listPages());
  if (problem) return refuse(problem[language]);

  const entry = {
    ...original.entry,
    path,
    ...(headline.trim() && { headline: headline.trim() }),
    // Its leads can then be told from those of the original.
    ...(original.page.form && { source: path.slice(1, 1 + pageLimits.source) }),
  };
  const { id } = await content.readPage(path);
  const { conflicts } = await content.save(id, [{ key: [], to: entry }]);
  if (conflicts.length > 0) return refuse(takenBy(path, path)[language]);
  return request.c.redirect(linkTo.editor(path), 303);
}
