import { ArrowRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** The large link to a page's one main action. */
export function MainButton({ className = "", children, ...link }: ComponentProps<"a">): ReactNode {
  return (
    <a {...link} className={`button button-primary max-sm:w-full md:min-h-14 md:px-7 ${className}`}>
      {children}
      <ArrowRight className="size-4" />
    </a>
  );
}
