import type { ReactNode } from "react";
import { MainButton } from "~/ui/main-button";

export const signupAnchor = "signup-form";

/** The types of section that hold the form at that anchor. */
export const formSections: readonly string[] = ["signup", "lead-form", "capture"];

/** A link to the page's form. Once the signup section has hydrated, it opens the popup instead. */
export function SignupButton({ label }: { label: string }): ReactNode {
  return (
    <MainButton href={`#${signupAnchor}`} className="shrink-0">
      {label}
    </MainButton>
  );
}
