import type { ReactNode } from "react";

/**
 * A row of headline figures, for the top of a `card overflow-hidden`. Tiles stand two abreast on a
 * phone, and one whose figure needs more room takes a line of its own.
 */
export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-px bg-line not-last:border-b">{children}</div>;
}

interface TileProps {
  label: string;
  value: ReactNode;
  /** The small line under the figure. */
  children?: ReactNode;
  /** Makes the tile a link, such as to the chart of its figure. */
  href?: string;
  isCurrent?: boolean;
}

export function Tile({ label, value, children, href, isCurrent }: TileProps): ReactNode {
  const [Element, Label, Value] = href
    ? (["a", "span", "span"] as const)
    : (["dl", "dt", "dd"] as const);
  return (
    <Element
      href={href}
      aria-current={isCurrent || undefined}
      className="grow basis-2/5 bg-surface px-4 py-3 aria-[current]:shadow-[inset_0_-3px_var(--color-accent)] md:basis-1/6 md:p-5 [&[href]]:hover:bg-light"
    >
      <Label className="eyebrow block whitespace-nowrap max-sm:tracking-wide">{label}</Label>{" "}
      <Value className="serif block text-2xl leading-tight whitespace-nowrap sm:text-3xl lg:text-4xl">
        {value}
      </Value>{" "}
      {children && <Value className="block text-xs text-muted">{children}</Value>}
    </Element>
  );
}
