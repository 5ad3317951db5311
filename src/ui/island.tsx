import { type ComponentType, type Context, createContext, type ReactNode, use } from "react";

export type IslandProps = { children?: ReactNode };

type PlaceIsland = (Island: ComponentType, props: IslandProps) => ReactNode;

/** Set by the server around a page's static parts. Inside an island, and in a browser, it is null. */
export const IslandBoundary: Context<PlaceIsland | null> = createContext<PlaceIsland | null>(null);

/**
 * Marks a component that behaves, and so hydrates on its own. It must be the one export of a
 * `*.island.tsx`, and its props must survive JSON. Its children stay the server's HTML.
 */
export function island<Props extends object>(
  Component: ComponentType<Props>,
): (props: Props) => ReactNode {
  return function Island(props: Props): ReactNode {
    const placeIsland = use(IslandBoundary);
    return placeIsland ? placeIsland(Island as ComponentType, props) : <Component {...props} />;
  };
}

/** An island's children, as HTML that React shows and leaves alone. */
export function slotsOf(children: string[]): ReactNode[] {
  return children.map((html, index) => (
    <div key={index} data-slot="" className="contents" dangerouslySetInnerHTML={{ __html: html }} />
  ));
}
