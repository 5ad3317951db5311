import type { ComponentProps, ReactNode } from "react";
import { useEditor } from "./context";

interface SavingLinkProps extends ComponentProps<"a"> {
  href: string;
  /** For a screen that shows the stored draft: if saving fails, the operator stays here. */
  needsDraft?: boolean;
}

/** A way out of the editor that saves first. */
export function SavingLink({ href, needsDraft, ...link }: SavingLinkProps): ReactNode {
  const { session } = useEditor();
  return (
    <a
      href={href}
      {...link}
      onClick={async (event) => {
        if (session.isSaved()) return;
        event.preventDefault();
        if ((await session.flush()) || !needsDraft) location.assign(href);
      }}
    />
  );
}
