import { type ComponentType, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { rememberInputs, tolerateMovedNodes } from "./foreign-changes";
import { pageDataId, pageRootId } from "./page-parts";
import { PageRoot, type RootData } from "./page-root";

/** Brings the server's HTML to life. Each file in `browser` calls this with its template's page. */
export function hydrate<Props extends object>(Page: ComponentType<Props>): void {
  const root = document.getElementById(pageRootId);
  const json = document.getElementById(pageDataId)?.textContent;
  if (!root || !json) return;
  const data: RootData<Props> = JSON.parse(json);
  tolerateMovedNodes();
  const restoreInputs = rememberInputs();
  // As a transition, React works in slices and a tap never waits for it.
  startTransition(() => {
    hydrateRoot(root, <PageRoot {...data} Page={Page} />, { onRecoverableError: restoreInputs });
  });
}
