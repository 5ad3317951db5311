import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { addressOf, listPath } from "./addresses";
import { editorScreenCopy } from "./copy";
import { type EditorStart, editorRootId } from "./messages";

/** What stands here until the editor's script takes its place, and for good without scripts. */
export function EditorView({ start }: { start: EditorStart }): ReactNode {
  const copy = useCopy(editorScreenCopy);
  const { document, path } = start;
  const links: [label: string, href: string][] = [
    [copy.pages, listPath],
    [copy.preview, addressOf("/admin/preview", { document, page: path })],
    [copy.history, addressOf("/admin/history", { document })],
    [copy.publish, addressOf("/admin/publish", { document })],
  ];
  return (
    <div id={editorRootId} data-start={JSON.stringify(start)}>
      <header className="on-dark glow flex h-15 items-center px-5 md:pl-16">
        <h1 translate="no" className="serif truncate text-xl">
          {path}
        </h1>
      </header>
      <main className="wrap grid max-w-xl gap-5 pt-16">
        <p className="needs-scripts text-center text-sm text-muted">{copy.loading}</p>
        <noscript>
          <Note tone="warning">{copy.needsScripts}</Note>
          <p className="mt-5 flex flex-wrap gap-2">
            {links.map(([label, href]) => (
              <a key={href} href={href} className="button button-outline">
                {label}
              </a>
            ))}
          </p>
        </noscript>
      </main>
    </div>
  );
}
