import { Eye, History, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { labelsOf } from "~/dashboard/shell/setting-names/setting-names";
import { checklistPath, fieldAddress } from "./addresses";
import { counted, settingsCopy } from "./copy";
import { useDraft } from "./draft";
import { formCopy } from "./form/copy";

const publishAddress = "/admin/publish?document=settings";
const iconButton = "button button-outline max-md:w-11 max-md:px-0";

export interface BarProps {
  /** The page that shows these settings best. */
  previewed?: string;
  /** The screen has a main action of its own, so publishing does not get the accent. */
  isQuiet?: boolean;
}

function Summary(): ReactNode {
  const { bar } = useCopy(settingsCopy);
  const { document, mistakes } = useDraft();
  const [first] = mistakes;
  const count = document.changes.length;
  return (
    <p data-live id="draft-summary" className="flex flex-wrap gap-x-3 font-semibold">
      {count === 0 ? (
        bar.changes.none
      ) : (
        <a href={publishAddress} className="link">
          {counted(bar.changes, count)}
        </a>
      )}
      {first && (
        <a
          href={
            labelsOf(first.key, "en").length > 0 ? fieldAddress(first.key.join(".")) : checklistPath
          }
          className="link text-danger"
        >
          {counted(bar.mistakes, mistakes.length)}
        </a>
      )}
    </p>
  );
}

/** The one main action: back to the checklist for whoever came from it, and otherwise publishing. */
function MainAction({ isQuiet }: Pick<BarProps, "isQuiet">): ReactNode {
  const text = useCopy(settingsCopy);
  const { query } = useDashboard();
  const { document } = useDraft();
  if (query.get("from") === "launch" && !isQuiet) {
    return (
      <a href={checklistPath} className="button button-primary max-sm:px-3">
        <ListChecks className="size-4 max-sm:hidden" />
        {text.checklist}
      </a>
    );
  }
  const isMain = document.changes.length > 0 && !isQuiet;
  return (
    <a
      href={publishAddress}
      className={`button max-sm:px-3 ${isMain ? "button-primary" : "button-outline"}`}
    >
      {text.bar.publish}
    </a>
  );
}

/** Stays in view on every settings screen, with what waits to be published. */
export function DraftBar({ previewed = "/", isQuiet }: BarProps): ReactNode {
  const { bar } = useCopy(settingsCopy);
  const { idle, ...states } = useCopy(formCopy).states;
  const wording = Object.entries(states).map(([state, sentence]) => [`data-${state}`, sentence]);
  return (
    <section
      aria-label={bar.label}
      className="sticky bottom-0 z-20 -mx-5 flex items-center gap-1.5 border-t bg-surface px-3 py-2 text-sm shadow-[0_-8px_24px_-12px_rgb(3_8_18/0.25)] md:bottom-3 md:mx-0 md:gap-2 md:rounded-2xl md:border md:border-field md:px-5 md:shadow-lift"
    >
      <div className="min-w-0 grow text-[0.8125rem] leading-snug md:text-sm">
        <Summary />
        <p
          id="save-state"
          role="status"
          hidden
          {...Object.fromEntries(wording)}
          className="text-xs text-muted data-[state=conflict]:text-danger data-[state=offline]:text-danger data-[state=refused]:text-danger"
        >
          {idle}
        </p>
      </div>
      <a href="/admin/history?document=settings" className={iconButton}>
        <History className="size-4 shrink-0" />
        <span className="max-md:sr-only">{bar.history}</span>
      </a>
      <a href={`/admin/preview?document=settings&page=${previewed}`} className={iconButton}>
        <Eye className="size-4 shrink-0" />
        <span className="max-md:sr-only">{bar.preview}</span>
      </a>
      <div data-live id="draft-action" className="flex">
        <MainAction isQuiet={isQuiet} />
      </div>
    </section>
  );
}
