import { ChevronDown, ClipboardList, LayoutTemplate, Megaphone, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { type Tab, useEditor } from "~/dashboard/page-editor/editor/context";
import { IconButton } from "~/dashboard/page-editor/editor/controls/icon-button";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import { AdsPanel } from "./ads-panel";
import { ContentPanel } from "./content-panel";
import { FormPanel } from "./form-panel";
import { SharePanel } from "./share-panel";

const tabs = [
  { tab: "content", Icon: LayoutTemplate, Panel: ContentPanel },
  { tab: "form", Icon: ClipboardList, Panel: FormPanel },
  { tab: "ads", Icon: Megaphone, Panel: AdsPanel },
  { tab: "share", Icon: Share2, Panel: SharePanel },
] as const;

const tabOfKey: Record<string, Tab> = {
  fields: "form",
  next: "form",
  source: "form",
  ads: "ads",
  title: "share",
  description: "share",
  sharePicture: "share",
  indexable: "share",
};

/** Beside the page on a desk, and a sheet below it on a phone. */
export function Sidebar(): ReactNode {
  const { copy, view, look, rendering } = useEditor();
  const { selected, select } = useSections();
  const { Panel } = tabs.find(({ tab }) => tab === view.tab) ?? tabs[0];
  const shown = `${view.tab} ${view.isAdding} ${selected?.id}`;
  const panel = useRef<HTMLDivElement>(null);
  // The button that opened a panel went with the one before, and the keyboard would start over.
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus();
  }, [shown]);
  const mistaken = rendering.mistakes.map(({ key }) => tabOfKey[key[0] ?? ""] ?? "content");
  return (
    <div
      className={`flex min-h-0 shrink-0 flex-col bg-surface max-md:border-t md:w-88 md:border-r xl:w-96 ${view.isPanelOpen ? "max-md:h-3/5" : ""}`}
    >
      <nav aria-label={copy.tabs.label} className="flex items-center border-b px-2">
        {tabs.map(({ tab, Icon }) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === view.tab || undefined}
            onClick={() => {
              if (tab !== view.tab || view.isPanelOpen) select();
              look({ tab, isPanelOpen: true, isAdding: false, ad: undefined });
            }}
            className="relative -mb-px grid grow basis-0 justify-items-center gap-1 border-b-3 border-transparent pt-2.5 pb-1.5 text-[0.6875rem] text-muted -outline-offset-2 hover:text-strong aria-[current]:border-accent aria-[current]:text-strong md:pt-3 md:pb-2 md:text-xs"
          >
            <Icon className="size-4.5" strokeWidth={1.75} />
            {copy.tabs[tab]}
            {mistaken.includes(tab) && (
              <span className="absolute top-2 left-1/2 ml-2.5 size-2 rounded-full bg-danger">
                <span className="sr-only">{copy.tabs.hasMistake}</span>
              </span>
            )}
          </button>
        ))}
        <div className={`md:hidden ${view.isPanelOpen ? "" : "hidden"}`}>
          <IconButton
            Icon={ChevronDown}
            label={copy.tabs.hide}
            onClick={() => look({ isPanelOpen: false })}
          />
        </div>
      </nav>
      <div
        key={shown}
        ref={panel}
        tabIndex={-1}
        className={`relative min-h-0 grow overflow-y-auto overscroll-contain pb-6 ${view.isPanelOpen ? "" : "max-md:hidden"}`}
      >
        <Panel />
      </div>
    </div>
  );
}
