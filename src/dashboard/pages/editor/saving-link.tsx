import type { ComponentProps, ReactNode } from "react";
import { useEditor } from "./context";

/** A link to a screen that reads the stored draft. It saves first, and stays here if that fails. */
export function SavingLink({ href, ...link }: ComponentProps<"a"> & { href: string }): ReactNode {
  const { session } = useEditor();
  return (
    <a
      href={href}
      {...link}
      onClick={async (event) => {
        if (session.isSaved()) return;
        event.preventDefault();
        if (await session.flush()) location.assign(href);
      }}
    />
  );
}
