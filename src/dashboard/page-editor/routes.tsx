import * as v from "valibot";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { experimentNameIn } from "~/domain/content/experiment-documents";
import { isPageDocumentId } from "~/domain/content/page-documents";
import { fill } from "~/domain/text/copy";
import { sendOnce } from "~/server/platform/http/prepared-response";
import { scriptAddress } from "~/ui/script-address";
import { draftPath, editorPath, renderingPath } from "./addresses";
import { editorScreenCopy } from "./copy";
import type { Edited } from "./edited";
import { editedPage } from "./edited-page";
import { editedVariant } from "./edited-variant";
import { editorStart } from "./editor-start";
import type { DraftReply, Rendering } from "./messages";
import { adField, changesField, pageField } from "./posted-json";
import { renderDraft } from "./render-draft";
import { EditorView } from "./view";

function sendJson({ c }: DashboardRequest, reply: DraftReply | Rendering): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return sendOnce(c, { status: 200, headers, body: Buffer.from(JSON.stringify(reply)) });
}

const gone = (): Response => new Response(null, { status: 410 });

async function pageAt(request: DashboardRequest, path: string): Promise<Edited | undefined> {
  const document = await request.services.content.readPage(request.site.presentPath(path));
  return isPageDocumentId(document.id) ? editedPage(request, document) : undefined;
}

async function showEditor(request: DashboardRequest): Promise<Response> {
  const copy = editorScreenCopy[request.language];
  const [test, path = "/", variant = ""] = ["test", "page", "variant"].map((name) =>
    request.query(name),
  );
  const edited = await (test ? editedVariant(request, test, variant) : pageAt(request, path));
  const start = edited && (await editorStart(request, edited));
  if (!start) {
    const reason = test ? fill(copy.noVariant, { test, variant }) : fill(copy.unknown, { path });
    return request.refuseWith(reason, 404);
  }
  return request.show(<EditorView start={start} />, {
    title: `${copy.title} · ${test ? `${test} ${variant}` : start.path}`,
    app: scriptAddress("src/dashboard/page-editor/editor/main.tsx"),
  });
}

/** A handler for the page or the variant that the editor's script names. */
function forEdited(
  handle: (request: DashboardRequest, edited: Edited) => Promise<Response>,
): (request: DashboardRequest) => Promise<Response> {
  return async (request) => {
    const id = request.query("document") ?? "";
    if (isPageDocumentId(id)) {
      return handle(request, editedPage(request, await request.services.content.read(id)));
    }
    const test = experimentNameIn(id);
    if (test === undefined) return request.refuse("badForm");
    const edited = await editedVariant(request, test, request.query("variant") ?? "");
    return edited ? handle(request, edited) : gone();
  };
}

/** Tells what the draft holds. A post first makes the changes that do not clash with someone else's. */
async function exchangeDraft(request: DashboardRequest, edited: Edited): Promise<Response> {
  const changes = v.safeParse(changesField, request.fields.changes ?? "[]");
  if (!changes.success) return request.refuse("badForm");
  const stored = await edited.save(changes.output);
  return stored ? sendJson(request, { ...stored, token: request.login?.formToken ?? "" }) : gone();
}

async function showRendering(request: DashboardRequest, edited: Edited): Promise<Response> {
  const page = v.safeParse(pageField, request.fields.page);
  if (!page.success) return request.refuse("badForm");
  const ad = v.parse(adField, request.fields.ad);
  const rendering = await renderDraft(request, edited, page.output, ad);
  return rendering ? sendJson(request, rendering) : gone();
}

export const editorScreen: Screen = {
  copy: editorScreenCopy,
  routes: [
    get(editorPath, "pages:write", showEditor),
    get(draftPath, "pages:write", forEdited(exchangeDraft)),
    post(draftPath, "pages:write", forEdited(exchangeDraft)),
    post(renderingPath, "pages:write", forEdited(showRendering)),
  ],
};
