import type { ReactNode } from "react";
import { usePageInfo } from "./page-info";

/** Stands beside every return. In preview it also says that the figures are examples. */
export function RiskNote({ className = "" }: { className?: string }): ReactNode {
  return (
    <p className={`text-xs leading-normal text-muted ${className}`}>{usePageInfo().copy.risk}</p>
  );
}
