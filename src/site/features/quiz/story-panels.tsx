import type { ReactNode } from "react";
import type { QuizCaseCopy } from "./copy";

interface StoryPanelsProps {
  label: string;
  panels: QuizCaseCopy["panels"];
}

/** A dossier's pages: swiped through on a phone, side by side on a desk. */
export function StoryPanels({ label, panels }: StoryPanelsProps): ReactNode {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll it.
      tabIndex={0}
      className="-mx-5 mt-3 flex snap-x snap-mandatory scroll-px-5 gap-2.5 overflow-x-auto px-5 -outline-offset-2 [scrollbar-width:none] md:mx-0 md:mt-6 md:px-0 md:outline-offset-2"
    >
      {panels.map((panel) => (
        <div
          key={panel.text}
          className="on-light w-52 shrink-0 snap-start rounded-xl rounded-tr-3xl px-4 py-3 md:w-auto md:flex-1 md:py-4"
        >
          <p className="eyebrow text-[0.6875rem]">{panel.label}</p>
          <p className="serif mt-1.5 text-3xl leading-none">{panel.figure}</p>
          <p className="text-[0.8125rem] leading-snug text-muted md:mt-1 md:text-sm">
            {panel.text}
          </p>
        </div>
      ))}
    </section>
  );
}
