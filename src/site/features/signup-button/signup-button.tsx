import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

export const signupAnchor = "signup-form";

/** A link to the page's form. Once the signup section has hydrated, it opens the popup instead. */
export function SignupButton({ label }: { label: string }): ReactNode {
  return (
    <a
      href={`#${signupAnchor}`}
      aria-haspopup="dialog"
      className="button button-primary shrink-0 max-sm:w-full md:min-h-14 md:px-7"
    >
      {label}
      <ArrowRight className="size-4" />
    </a>
  );
}
