import * as v from "valibot";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import type { Change } from "~/domain/content/documents";
import { isDocumentId, pathOf } from "~/domain/content/page-documents";
import { fill } from "~/domain/text/copy";
import type { ContentDocument } from "~/server/modules/content";
import { sendOnce } from "~/server/platform/http/prepared-response";
import { scriptAddress } from "~/ui/script-address";
import { draftPath, editorPath, renderingPath } from "./addresses";
import { editorScreenCopy } from "./copy";
import { editorStart, storedDraft } from "./editor-start";
import type { DraftReply, Rendering } from "./messages";
import { adField, changesField, pageField } from "./posted-json";
import { renderDraft } from "./render-draft";
import { EditorView } from "./view";

function sendJson({ c }: DashboardRequest, reply: DraftReply | Rendering): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return sendOnce(c, { status: 200, headers, body: Buffer.from(JSON.stringify(reply)) });
}

const gone = (): Response => new Response(null, { status: 410 });

async function showEditor(request: DashboardRequest): Promise<Response> {
  const { site, services, language } = request;
  const copy = editorScreenCopy[language];
  const asked = request.query("page") ?? "/";
  const document = await services.content.readPage(site.movedTo(asked) ?? asked);
  const start = isDocumentId(document.id) && (await editorStart(request, document));
  if (!start) return request.refuseWith(fill(copy.unknown, { path: asked }), 404);
  return request.show(<EditorView start={start} />, {
    title: `${copy.title} · ${start.path}`,
    app: scriptAddress("src/dashboard/page-editor/editor/main.tsx"),
  });
}

/** Saving part of a page that someone has removed would leave a draft that makes no page. */
function isRemoved(
  { site }: DashboardRequest,
  document: ContentDocument,
  changes: Change[],
): boolean {
  if (document.draft?.from || document.locked.from) return false;
  if (changes.some(({ key, to }) => key[0] === "from" && to)) return false;
  return document.published?.from !== undefined || !site.findAny(pathOf(document));
}

/** Tells what the draft holds. A post first makes the changes that do not clash with someone else's. */
async function exchangeDraft(request: DashboardRequest): Promise<Response> {
  const { content } = request.services;
  const id = request.query("document");
  const changes = v.safeParse(changesField, request.fields.changes ?? "[]");
  if (!isDocumentId(id) || id === "settings" || !changes.success) return request.refuse("badForm");
  let document = await content.read(id);
  if (isRemoved(request, document, changes.output)) return gone();
  if (changes.output.length > 0) ({ document } = await content.save(id, changes.output));
  return sendJson(request, { ...storedDraft(document), token: request.login?.formToken ?? "" });
}

async function showRendering(request: DashboardRequest): Promise<Response> {
  const id = request.query("document");
  const page = v.safeParse(pageField, request.fields.page);
  if (!isDocumentId(id) || id === "settings" || !page.success) return request.refuse("badForm");
  const rendering = await renderDraft(
    request,
    id,
    page.output,
    v.parse(adField, request.fields.ad),
  );
  return rendering ? sendJson(request, rendering) : gone();
}

export const editorScreen: Screen = {
  copy: editorScreenCopy,
  routes: [
    get(editorPath, "pages:write", showEditor),
    get(draftPath, "pages:write", exchangeDraft),
    post(draftPath, "pages:write", exchangeDraft),
    post(renderingPath, "pages:write", showRendering),
  ],
};
