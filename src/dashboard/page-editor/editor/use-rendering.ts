import { useEffect, useRef, useState } from "react";
import { isSame, type PageDraft } from "~/dashboard/page-editor/draft/page-draft";
import type { EditorStart, Rendering } from "~/dashboard/page-editor/messages";
import type { AdMatch } from "~/domain/site/page";
import type { EditorServer } from "./server";

const delays = { least: 120, most: 600, afterFailure: 4000 };

interface Shown {
  rendering: Rendering;
  of: { page: PageDraft; ad?: AdMatch };
  hasFailed?: boolean;
}

/** A rendering names only the kinds that fit it. An undo or a mistake can bring up an earlier one. */
function withEarlierKinds(rendering: Rendering, earlier: Rendering): Rendering {
  const missing = earlier.kinds.filter(
    ({ type }) => !rendering.kinds.some((kind) => kind.type === type),
  );
  return {
    ...rendering,
    kinds: [...rendering.kinds, ...missing.map((kind) => ({ ...kind, initial: undefined }))],
  };
}

/** Keeps the server's rendering in step with the draft, one request at a time. */
export function useRendering(
  start: EditorStart,
  server: EditorServer,
  page: PageDraft,
  ad?: AdMatch,
): Shown {
  const [shown, setShown] = useState<Shown>({
    rendering: start.rendering,
    of: { page: start.stored.page },
  });
  const isBusy = useRef(false);
  // The server renders between visitors' requests, so a slow page gets a longer pause.
  const pause = useRef(delays.least);

  useEffect(() => {
    if (isBusy.current || isSame(shown.of, { page, ad })) return;
    const timer = setTimeout(
      async () => {
        isBusy.current = true;
        const startedAt = Date.now();
        const reply = await server.render(page, ad);
        pause.current = Math.min(Math.max(2 * (Date.now() - startedAt), delays.least), delays.most);
        isBusy.current = false;
        if (typeof reply === "string") setShown({ ...shown, hasFailed: true });
        else setShown({ rendering: withEarlierKinds(reply, shown.rendering), of: { page, ad } });
      },
      shown.hasFailed ? delays.afterFailure : pause.current,
    );
    return () => clearTimeout(timer);
  }, [server, page, ad, shown]);

  return { ...shown, hasFailed: shown.hasFailed && !isSame(shown.of, { page, ad }) };
}
