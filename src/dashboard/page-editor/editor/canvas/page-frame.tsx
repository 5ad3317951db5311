import { type ReactNode, useEffect } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import puckStyles from "~/dashboard/page-editor/editor/puck.css?inline";
import { useShortcuts } from "~/dashboard/page-editor/editor/use-shortcuts";
import canvasStyles from "./canvas.css?inline";
import { reveal } from "./reveal";
import { sectionHintId } from "./section-block";

interface PageFrameProps {
  document?: Document;
  children: ReactNode;
}

/** The inside of Puck's frame, which gets the page's own stylesheet and none of the dashboard's. */
export function PageFrame({ document, children }: PageFrameProps): ReactNode {
  const { rendering, start, copy, view } = useEditor();
  useShortcuts(document?.defaultView);
  useEffect(() => {
    document?.documentElement.setAttribute("lang", start.pageLanguage);
    document?.defaultView?.frameElement?.setAttribute("title", copy.canvas.title);
  }, [document, start, copy]);
  useEffect(() => {
    const frame = document?.defaultView;
    function fit(): void {
      const shown = frame?.frameElement?.getBoundingClientRect().width;
      const factor = frame && shown ? Math.min(frame.innerWidth / shown, 2.5) : 1;
      document?.documentElement.style.setProperty("--editor-magnify", String(factor));
      reveal(document?.querySelector("[data-focused]"));
    }
    fit();
    frame?.addEventListener("resize", fit);
    return () => frame?.removeEventListener("resize", fit);
  }, [document]);
  useEffect(() => {
    if (view.tab === "form") reveal(document?.querySelector("form"));
    if (view.tab === "ads") reveal(document?.querySelector("h1"));
  }, [document, view.tab, view.ad]);
  return (
    <>
      <style>{rendering.outline.stylesheet}</style>
      <style>{puckStyles + canvasStyles}</style>
      <p id={sectionHintId} hidden>
        {copy.sections.hint}
      </p>
      {children}
    </>
  );
}

export function PageRoot({ children }: { children: ReactNode }): ReactNode {
  const { footerHtml } = useEditor().rendering.outline;
  return (
    <div className="editor-page">
      {children}
      <div inert dangerouslySetInnerHTML={{ __html: footerHtml }} />
    </div>
  );
}
