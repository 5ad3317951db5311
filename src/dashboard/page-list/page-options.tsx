import type { DashboardRequest } from "~/dashboard/shell/request";
import { diffTrees } from "~/domain/content/changes";
import { pathIn, pathOf } from "~/domain/content/page-documents";
import { linkTo, listPath } from "./addresses";
import { pageListCopy } from "./copy";
import { type ListedPage, listPages } from "./listed-pages";
import { type OptionsProps, OptionsView } from "./options-view";
import { addressProblem, pathFrom } from "./typed-address";

type ScreenRequest = DashboardRequest<keyof typeof pageListCopy.nl.notices>;

function whyFixed({ page }: ListedPage, isInFile: boolean): OptionsProps["fixed"] {
  if (!page) return undefined;
  if (!page.from) return "builtIn";
  if (page.partOf && page.path.startsWith(`${page.partOf}/`)) return "part";
  return isInFile ? "file" : undefined;
}

async function readOptions(request: ScreenRequest): Promise<OptionsProps | undefined> {
  const { site, services, fields } = request;
  const asked = fields.page ?? request.query("page") ?? "";
  const document = await services.content.readPage(site.presentPath(asked));
  const path = pathIn(document.id, document.published ?? document.draft);
  const listed = listPages(site, [document]).find((each) => each.path === path);
  const isInFile = Object.keys(document.locked).length > 0;
  return listed && { listed, document, fixed: whyFixed(listed, isInFile) };
}

function show(request: ScreenRequest, options: OptionsProps, status?: number): Promise<Response> {
  return request.show(<OptionsView {...options} />, { title: options.listed.path, status });
}

export async function showOptions(request: ScreenRequest): Promise<Response> {
  const options = await readOptions(request);
  return options ? show(request, options) : request.refuse("notFound");
}

export async function renamePage(request: ScreenRequest): Promise<Response> {
  const { site, services, language } = request;
  const options = await readOptions(request);
  if (!options) return request.refuse("notFound");
  const { document, listed, fixed } = options;
  if (fixed || !document.draft) return show(request, { ...options, isOutdated: true }, 409);

  const { address = "" } = request.fields;
  const path = pathFrom(address);
  const others = (await services.content.listPages()).filter(({ id }) => id !== document.id);
  const addressError =
    path === pathOf(document)
      ? pageListCopy[language].manage.same
      : addressProblem(path, site, others, listed.path)?.[language];
  if (addressError) return show(request, { ...options, address, addressError }, 422);

  // Only an address that was published can be in anyone's link.
  const used = listed.page ? [...(listed.page.formerly ?? []), listed.path] : [];
  const formerly = used.filter((former) => former !== path);
  const renamed = { ...document.draft, path, formerly: formerly.length > 0 ? formerly : undefined };
  const saved = await services.content.save(document.id, diffTrees(document.draft, renamed));
  if (saved.conflicts.length > 0) return show(request, { ...options, isOutdated: true }, 409);
  return request.c.redirect(listed.page ? linkTo.review(document.id) : linkTo.editor(path), 303);
}

export async function removePage(request: ScreenRequest): Promise<Response> {
  const options = await readOptions(request);
  if (!options) return request.refuse("notFound");
  const { id, draft, published, version } = options.document;
  const saved =
    String(version) === request.fields.version &&
    (await request.services.content.save(id, [{ key: [], from: draft }]));
  if (!saved || saved.conflicts.length > 0) {
    return show(request, { ...options, isOutdated: true }, 409);
  }
  return published
    ? request.c.redirect(linkTo.review(id), 303)
    : request.done(listPath, "pageDraftRemoved");
}
