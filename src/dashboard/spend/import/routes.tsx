import { addressOf } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Route } from "~/dashboard/shell/screen";
import { cancelPath, importPath, spendPath, valuesIn } from "~/dashboard/spend/addresses";
import { spendLimits } from "~/domain/reports/spend";
import {
  closeImport,
  findImport,
  finishImport,
  previewSpend,
  readImport,
  startImport,
  visitedFinder,
} from "~/server/modules/spend";
import { answersIn, hintsIn } from "./answers";
import { importCopy } from "./copy";
import { GoneView, PreviewView, RefusedView } from "./view";

type ImportRequest = DashboardRequest<"spendImported">;

/** The file, and room for the rest of the form. */
const maxFormBytes = spendLimits.fileBytes + 64 * 1024;

async function showImport(request: ImportRequest): Promise<Response> {
  const { db, services, url, language } = request;
  const { title } = importCopy[language];
  const answers = answersIn(valuesIn(url.searchParams));
  const pending = await findImport(db, answers.id ?? "");
  const file = pending && (await readImport(services.database, pending, hintsIn(answers)));
  if (!pending || !file) return request.show(<GoneView />, { title, status: 404 });
  if ("cause" in file) {
    const view = <RefusedView name={pending.name} problem={file} answers={answers} />;
    return request.show(view, { title, status: 422 });
  }
  const preview = await previewSpend(db, file.platform, file.spend);
  const isVisited = await visitedFinder(db, preview.added.list());
  const hasChanged = url.searchParams.has("changed");
  const view = (
    <PreviewView name={pending.name} {...{ ...preview, file, answers, isVisited, hasChanged }} />
  );
  return request.show(view, { title });
}

/** An upload leads to its preview. Only the preview's own buttons store spend. */
async function postImport(request: ImportRequest): Promise<Response> {
  const { c, db, file, fields, services } = request;
  const answers = answersIn(fields);
  if (file) {
    if (file.bytes.length > spendLimits.fileBytes) return request.refuse("tooLarge");
    const { id } = await startImport(services.database, file.name, file.bytes);
    return c.redirect(addressOf(importPath, { ...answers, id }), 303);
  }
  if (!answers.id) return request.refuse("badForm");
  const pending = await findImport(db, answers.id);
  const confirmed = {
    replaced: Number(fields.replaced),
    unmatched: fields.unmatched ? Number(fields.unmatched) : undefined,
  };
  const rows =
    pending && (await finishImport(services.database, pending, hintsIn(answers), confirmed));
  if (rows !== undefined) return request.done(spendPath, "spendImported", rows);
  return c.redirect(addressOf(importPath, { ...answers, changed: "1" }), 303);
}

async function cancelImport({ c, db, fields, services }: ImportRequest): Promise<Response> {
  const pending = await findImport(db, fields.id ?? "");
  if (pending) await closeImport(services.database, pending);
  return c.redirect(spendPath, 303);
}

export const importRoutes: Route[] = [
  get(importPath, "spend:write", showImport),
  post(importPath, "spend:write", postImport, maxFormBytes),
  post(cancelPath, "spend:write", cancelImport),
];
