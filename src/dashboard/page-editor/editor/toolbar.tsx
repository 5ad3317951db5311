import { ArrowLeft, Eye, History, Monitor, Redo2, Smartphone, Split, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { editorLinks } from "~/dashboard/page-editor/addresses";
import { shellCopy } from "~/dashboard/shell/copy";
import { testLinks } from "~/dashboard/shell/test-links";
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
  const path = page.path ?? start.path;
  const links = editorLinks(start, path);
  const back = start.variant ? copy.test.back : toolbar.pages;
  // A test that has yet to start is finished on its own screen, with its weights and its outlook.
  const isPrepared = start.variant?.isStarted === false;
  return (
    <header className="on-dark glow max-md:border-b-2 max-md:border-drawing">
      {start.isDemo && (
        <p className="bg-accent px-4 py-1 text-center text-xs font-semibold text-dark">
          {shellCopy[start.language].header.demo}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-1 px-2 py-1.5 md:flex-nowrap md:gap-x-2 md:px-3 md:py-2.5">
        <SavingLink href={links.back} title={back} className={quietLink}>
          <ArrowLeft className="size-4.5" strokeWidth={1.75} />
          <span className="sr-only">{back}</span>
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
          {start.isTestable && !start.test && (
            <SavingLink
              href={testLinks.create(start.path)}
              title={copy.test.make}
              className={quietLink}
            >
              <Split className="size-4" strokeWidth={1.75} />
              <span className="max-xl:sr-only">{copy.test.make}</span>
            </SavingLink>
          )}
          <SavingLink needsDraft href={links.history} title={toolbar.history} className={quietLink}>
            <History className="size-4" strokeWidth={1.75} />
            <span className="max-lg:sr-only">{toolbar.history}</span>
          </SavingLink>
          <SavingLink needsDraft href={links.preview} title={toolbar.preview} className={quietLink}>
            <Eye className="size-4" strokeWidth={1.75} />
            <span className="max-lg:sr-only">{toolbar.preview}</span>
          </SavingLink>
        </div>
        <SavingLink
          needsDraft
          href={isPrepared ? links.back : links.publish}
          className="button button-primary mr-1 min-h-10 md:ml-2 md:px-5"
        >
          {isPrepared ? copy.test.done : toolbar.publish}
        </SavingLink>
      </div>
    </header>
  );
}
