import { type ReactNode, useEffect } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { fill } from "~/domain/text/copy";

const noticeMs = 6000;

interface PillProps {
  children: string;
  action?: { label: string; onClick(): void };
}

function Pill({ children, action }: PillProps): ReactNode {
  return (
    <p className="on-dark pointer-events-auto flex animate-rise items-center gap-3 rounded-full border px-4 py-2 text-xs shadow-lift md:text-sm">
      {children}
      {action && (
        <button type="button" className="link font-semibold text-emphasis" onClick={action.onClick}>
          {action.label}
        </button>
      )}
    </p>
  );
}

/** What has just happened, and why the canvas may differ from the plain page. */
export function CanvasNotices(): ReactNode {
  const { copy, view, look, session, state, isRenderingOutdated } = useEditor();
  const { notice, ad } = view;
  useEffect(() => {
    const timer = notice && setTimeout(() => look({ notice: undefined }), noticeMs);
    return () => clearTimeout(timer);
  }, [notice, look]);

  const undo = {
    label: copy.toolbar.undo,
    onClick(): void {
      session.travel("undo");
      look({ notice: undefined });
    },
  };
  return (
    <div
      aria-live="polite"
      className="pointer-events-none absolute inset-x-2 bottom-3 grid justify-items-center gap-2 md:bottom-9"
    >
      {isRenderingOutdated && state.status === "saved" && <Pill>{copy.canvas.outdated}</Pill>}
      {ad !== undefined && (
        <Pill action={{ label: copy.canvas.leaveAd, onClick: () => look({ ad: undefined }) }}>
          {fill(copy.canvas.ad, { n: ad + 1 })}
        </Pill>
      )}
      {notice && (!notice.page || notice.page === state.page) && (
        <Pill action={notice.page && undo}>{notice.text}</Pill>
      )}
    </div>
  );
}
