import { type ReactNode, useRef, useState } from "react";
import { island } from "~/ui/island";
import { useScrollEffect } from "~/ui/use-scroll-effect";
import type { TimelineCopy } from "./copy";

/** From 0 as the list comes on screen to 1 as its end passes a little below the middle. */
function progressOf(list: Element): number {
  const { top, height } = list.getBoundingClientRect();
  const travelled = (innerHeight * 0.85 - top) / (height + innerHeight * 0.25);
  return Math.min(1, Math.max(0, travelled));
}

function isHalfIn(step: Element): boolean {
  const { top, height } = step.getBoundingClientRect();
  return top + height / 2 <= innerHeight;
}

export const Steps = island(function Steps({ steps }: Pick<TimelineCopy, "steps">): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // Every step shows until scripts have measured which are still to come.
  const [seen, setSeen] = useState<number>();

  useScrollEffect(() => {
    if (!list.current) return;
    list.current.style.setProperty("--progress", `${progressOf(list.current) * 100}%`);
    const reached = [...list.current.children].filter(isHalfIn).length;
    setSeen((before = 0) => Math.max(before, reached));
  });

  return (
    <ol
      ref={list}
      className="relative mt-10 grid grid-cols-1 gap-x-8 gap-y-9 [--progress:100%] before:absolute before:h-full before:w-0.5 before:bg-line after:absolute after:h-(--progress) after:w-0.5 after:bg-strong md:mt-12 md:grid-cols-4 md:before:h-0.5 md:before:w-full md:after:h-0.5 md:after:w-(--progress)"
    >
      {steps.map(({ when, title, description }, position) => (
        <li
          key={title}
          className={`group relative z-10 pl-7 transition-opacity duration-500 md:pt-7 md:pl-0 ${position >= (seen ?? Infinity) ? "motion-safe:opacity-0" : ""}`}
        >
          <span className="absolute top-0 -left-1.5 size-3.5 rounded-full border-2 border-strong bg-light group-last:bg-accent md:-top-1.5 md:left-0" />
          <p className="text-[0.8125rem] leading-none text-muted">{when}</p>
          <h3 className="heading-3 mt-2.5">{title}</h3>
          <p className="mt-1.5 leading-relaxed text-muted">{description}</p>
        </li>
      ))}
    </ol>
  );
});
