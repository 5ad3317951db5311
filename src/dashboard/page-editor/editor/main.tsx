// The editor's script. It is built apart from what visitors get.

import { createRoot } from "react-dom/client";
import { backUpIn } from "~/dashboard/page-editor/draft/backup";
import { DraftSession } from "~/dashboard/page-editor/draft/draft-session";
import { type EditorStart, editorRootId } from "~/dashboard/page-editor/messages";
import { PageEditor } from "./page-editor";
import puckStyles from "./puck.css?inline";
import { EditorServer } from "./server";

const root = document.getElementById(editorRootId) as HTMLElement;
const start: EditorStart = JSON.parse(root.dataset.start ?? "");
const server = new EditorServer(start);
const edited = start.variant ? `${start.document}:${start.variant.name}` : start.document;
const session = new DraftSession({
  stored: start.stored,
  standardSections: start.standard.sections,
  backup: backUpIn(() => [sessionStorage, localStorage], `editor:${edited}`),
  exchange: server.exchange,
});

// Unless Puck finds its styles here already, it adds some that load a font from another host.
document.head.append(Object.assign(document.createElement("style"), { textContent: puckStyles }));

for (const name of ["online", "focus", "pageshow"]) addEventListener(name, () => session.flush());
document.addEventListener("visibilitychange", () => session.flush());
addEventListener("beforeunload", (event) => {
  if (session.isAtRisk()) event.preventDefault();
});

createRoot(root).render(<PageEditor {...{ start, server, session }} />);
