import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { editorLinks } from "./addresses";
import { editorScreenCopy } from "./copy";
import { type EditorStart, editorRootId } from "./messages";

/** What stands here until the editor's script takes its place, and for good without scripts. */
export function EditorView({ start }: { start: EditorStart }): ReactNode {
  const copy = useCopy(editorScreenCopy);
  const { path } = start;
  const hrefs = editorLinks(start, path);
  const links = (["back", "preview", "history", "publish"] as const).map(
    (name) => [copy[name], hrefs[name]] as const,
  );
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
