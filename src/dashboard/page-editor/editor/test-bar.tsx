import { Split } from "lucide-react";
import type { ReactNode } from "react";
import type { OpenVariant } from "~/dashboard/page-editor/messages";
import { testLinks } from "~/dashboard/shell/test-links";
import { fill } from "~/domain/text/copy";
import { useEditor } from "./context";
import { SavingLink } from "./saving-link";

function Variants({ test, name: open, all }: OpenVariant): ReactNode {
  const { copy } = useEditor();
  return (
    <nav aria-label={copy.test.variants} className="flex flex-wrap gap-1">
      {all.map((variant) => (
        <SavingLink
          key={variant}
          needsDraft
          href={testLinks.editor(test, variant)}
          aria-label={fill(copy.test.variant, { variant })}
          aria-current={variant === open ? "page" : undefined}
          className="pill min-h-8 min-w-8 justify-center"
        >
          {variant}
        </SavingLink>
      ))}
    </nav>
  );
}

/** Says which variant is open, and what publishing does to a test that has started. */
export function TestBar(): ReactNode {
  const { start, copy } = useEditor();
  const { variant, test = variant?.test } = start;
  if (!test) return null;
  const editing = variant?.name === variant?.all[0] ? copy.test.editingControl : copy.test.editing;
  const hasFigures = variant?.isStarted ?? true;
  return (
    <aside
      className={`flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-1.5 text-xs md:px-5 md:text-sm ${hasFigures ? "bg-warning-wash" : "bg-light"}`}
    >
      <Split className="size-4 shrink-0 max-md:hidden" strokeWidth={1.75} />
      <p className="min-w-0 grow basis-48 wrap-anywhere">
        <b className="font-semibold">
          {fill(variant ? editing : copy.test.underTest, { test, variant: variant?.name ?? "" })}
        </b>{" "}
        {hasFigures ? copy.test.newRun : copy.test.pageStays}
      </p>
      {variant ? (
        <Variants {...variant} />
      ) : (
        <SavingLink href={testLinks.setup(test)} className="pill min-h-8">
          {copy.test.back}
        </SavingLink>
      )}
    </aside>
  );
}
