import { ArrowLeft, Eye, History, Monitor, Redo2, Smartphone, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { addressOf, listPath } from "~/dashboard/page-editor/addresses";
import { shellCopy } from "~/dashboard/shell/copy";
import { useEditor } from "./context";
import { IconButton } from "./controls/icon-button";
import { SaveStatus } from "./save-status";
import { SavingLink } from "./saving-link";

function Widths(): ReactNode {
  const { copy, view, look } = useEditor();
  const widths = [
    [360, Smartphone, copy.toolbar.phone],
    [1280, Monitor, copy.toolbar.desk],
  ] as const;
  return (
    <fieldset aria-label={copy.toolbar.width} className="flex rounded-xl border p-0.5">
      {widths.map(([width, Icon, label]) => (
        <button
          key={width}
          type="button"
          aria-pressed={view.width === width}
          onClick={() => look({ width })}
          className="flex h-8 items-center gap-2 rounded-[0.5625rem] px-3 text-sm text-muted hover:text-strong aria-pressed:bg-strong/12 aria-pressed:text-strong"
        >
          <Icon className="size-4" strokeWidth={1.75} />
          <span className="max-xl:sr-only">{label}</span>
        </button>
      ))}
    </fieldset>
  );
}

const quietLink =
  "flex h-10 items-center gap-2 rounded-lg px-3 text-sm text-muted hover:bg-strong/8 hover:text-strong";

export function Toolbar(): ReactNode {
  const { start, copy, page, state, session } = useEditor();
  const { toolbar } = copy;
  const { document } = start;
  const path = page.path ?? start.path;
  return (
    <header className="on-dark glow max-md:border-b-2 max-md:border-drawing">
      {start.isDemo && (
        <p className="bg-accent px-4 py-1 text-center text-xs font-semibold text-dark">
          {shellCopy[start.language].header.demo}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-1 px-2 py-1.5 md:flex-nowrap md:gap-x-2 md:px-3 md:py-2.5">
        <SavingLink href={listPath} title={toolbar.pages} className={quietLink}>
          <ArrowLeft className="size-4.5" strokeWidth={1.75} />
          <span className="sr-only">{toolbar.pages}</span>
        </SavingLink>
        <div className="min-w-0 grow basis-0">
          <h1 translate="no" className="serif truncate text-xl leading-6">
            {path === "/" && start.share.host}
            {path}
          </h1>
          <SaveStatus />
        </div>
        <div className="flex items-center gap-x-1 max-md:order-last max-md:mt-1 max-md:w-full md:gap-x-2">
          <IconButton
            Icon={Undo2}
            label={toolbar.undo}
            isOff={!state.canUndo}
            onClick={() => session.travel("undo")}
          />
          <IconButton
            Icon={Redo2}
            label={toolbar.redo}
            isOff={!state.canRedo}
            onClick={() => session.travel("redo")}
          />
          <div className="mx-auto md:mr-6 md:ml-2">
            <Widths />
          </div>
          <SavingLink
            needsDraft
            href={addressOf("/admin/history", { document })}
            title={toolbar.history}
            className={quietLink}
          >
            <History className="size-4" strokeWidth={1.75} />
            <span className="max-lg:sr-only">{toolbar.history}</span>
          </SavingLink>
          <SavingLink
            needsDraft
            href={addressOf("/admin/preview", { document, page: path })}
            title={toolbar.preview}
            className={quietLink}
          >
            <Eye className="size-4" strokeWidth={1.75} />
            <span className="max-lg:sr-only">{toolbar.preview}</span>
          </SavingLink>
        </div>
        <SavingLink
          needsDraft
          href={addressOf("/admin/publish", { document })}
          className="button button-primary mr-1 min-h-10 md:ml-2 md:px-5"
        >
          {toolbar.publish}
        </SavingLink>
      </div>
    </header>
  );
}
