import type { ReactNode } from "react";
import { useSite } from "./site-context";

/** On an exported site a form has nowhere to post without its script. */
export function ScriptsNote(): ReactNode {
  const { exported } = useSite();
  return (
    exported && (
      <noscript>
        <p className="text-sm font-semibold">{exported.needsScripts}</p>
      </noscript>
    )
  );
}
