// What a page with islands runs: each of them becomes a React root of its own.
import { type ComponentType, type ReactNode, startTransition, useEffect } from "react";
import type { Root } from "react-dom/client";
import { markHydrated, pageDataId, pageRootId } from "~/browser/page-parts";
import { nextTask } from "~/browser/tracking/next-task";
import { whenShown } from "~/browser/when-shown";
import { type IslandProps, slotsOf } from "~/ui/island";
import { PageInfoContext } from "~/ui/page-info";
import { ErrorScreen } from "./error-screen";
import { rememberInputs, tolerateMovedNodes } from "./foreign-changes";
import type { PageJson } from "./islands";
import { skipUnusedEvents } from "./unused-events";

function Mounted({ onMount, children }: { onMount: () => void; children: ReactNode }): ReactNode {
  useEffect(onMount, []);
  return children;
}

async function hydrate(page: HTMLElement, { info, errorCopy, islands }: PageJson): Promise<void> {
  // React DOM sets itself up in a task of its own, so that a tap can come between.
  await nextTask();
  const { createRoot, hydrateRoot } = await import("react-dom/client");
  tolerateMovedNodes();
  const restoreInputs = rememberInputs();
  let errorRoot: Root | undefined;
  function showErrorScreen(error: unknown): void {
    console.error(error);
    errorRoot ??= createRoot(page);
    errorRoot.render(<ErrorScreen copy={errorCopy} />);
  }

  const mounting = islands.map(async ({ script, name, props }, index) => {
    const Island: ComponentType<IslandProps> = (await import(/* @vite-ignore */ script))[name];
    const root = page.querySelector(`[data-island="${index}"]`);
    if (!root) return;
    skipUnusedEvents(root);
    const slots = Array.from(root.querySelectorAll("[data-slot]"), ({ innerHTML }) => innerHTML);
    await new Promise<void>((onMount) => {
      const tree = (
        <PageInfoContext value={info}>
          <Mounted onMount={onMount}>
            <Island {...props}>{slotsOf(slots)}</Island>
          </Mounted>
        </PageInfoContext>
      );
      // As a transition, React works in slices and a tap never waits for it.
      startTransition(() => {
        hydrateRoot(root, tree, {
          identifierPrefix: `island${index}`,
          onRecoverableError: (error) => {
            if (import.meta.env.DEV) console.error(error);
            restoreInputs();
          },
          onUncaughtError: showErrorScreen,
        });
      });
    });
  });
  await Promise.all(mounting);
  markHydrated();
}

const page = document.getElementById(pageRootId);
const json = document.getElementById(pageDataId)?.textContent;
if (page && json) whenShown(() => hydrate(page, JSON.parse(json)));
