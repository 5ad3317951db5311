import type { ReactNode } from "react";

/** An island's children, as HTML that React shows and leaves alone. */
export function slotsOf(children: string[]): ReactNode[] {
  return children.map((html, index) => (
    <div key={index} data-slot="" className="contents" dangerouslySetInnerHTML={{ __html: html }} />
  ));
}
