import type { ReactNode } from "react";
import { usePageInfo } from "./page-info";

/** On an exported site a form has nowhere to post without its script. */
export function ScriptsNote(): ReactNode {
  const { needsScripts } = usePageInfo().copy;
  return (
    needsScripts && (
      <noscript>
        <p className="text-sm font-semibold">{needsScripts}</p>
      </noscript>
    )
  );
}
