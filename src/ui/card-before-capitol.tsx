import type { ReactNode } from "react";
import { Capitol } from "./capitol";

/** A hero's card. On a desk the dome rises behind it. */
export function CardBeforeCapitol({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="relative md:mt-28">
      <Capitol className="absolute -top-44 left-1/2 w-160 -translate-x-1/2 mask-b-from-80% mask-b-to-96% text-drawing max-md:hidden" />
      <div className="card relative p-5 shadow-lift md:p-8">{children}</div>
    </div>
  );
}
