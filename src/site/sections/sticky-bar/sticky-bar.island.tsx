import { type ReactNode, useRef, useState } from "react";
import { island } from "~/ui/island";
import { useScrollEffect } from "~/ui/use-scroll-effect";

interface StickyBarProps {
  afterPx: number;
  /** The id of the section it leads to, over which it has no use. */
  leadsTo?: string;
  className?: string;
  children: ReactNode;
}

function wouldCover(bar: HTMLElement, leadsTo?: string): boolean {
  const place = bar.getBoundingClientRect();
  const target = leadsTo ? document.getElementById(leadsTo) : null;
  return [target, ...document.querySelectorAll("button, .button")].some((element) => {
    if (!element || bar.contains(element)) return false;
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > place.top && top < place.bottom;
  });
}

/**
 * Rides the bottom of the screen and steps aside for buttons. As the last child of `main` it comes
 * to rest above the footer.
 */
export const StickyBar = island(function StickyBar(props: StickyBarProps): ReactNode {
  const { afterPx, leadsTo, className = "", children } = props;
  const bar = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(false);
  useScrollEffect(() => {
    if (bar.current) setShown(scrollY > afterPx && !wouldCover(bar.current, leadsTo));
  });
  return (
    <div
      ref={bar}
      data-section="sticky"
      className={`needs-scripts on-dark sticky bottom-0 z-20 border-t motion-safe:transition-[opacity,visibility] ${shown ? "" : "invisible opacity-0"} ${className}`}
    >
      <div className="wrap flex items-center justify-between gap-4 py-2.5">{children}</div>
    </div>
  );
});
