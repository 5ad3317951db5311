import type { ReactNode } from "react";
import { MainButton } from "~/ui/main-button";

export const signupAnchor = "signup-form";

/** A link to the page's form. Once the signup section has hydrated, it opens the popup instead. */
export function SignupButton({ label }: { label: string }): ReactNode {
  return (
    <MainButton href={`#${signupAnchor}`} aria-haspopup="dialog" className="shrink-0">
      {label}
    </MainButton>
  );
}
