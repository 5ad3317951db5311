import type { ReactNode } from "react";
import { ChangeList } from "~/dashboard/shell/changes/change-list";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { PublishVariant } from "~/dashboard/shell/parts/test-actions";
import { testLinks } from "~/dashboard/shell/test-links";
import { isEditable, type WrittenTest } from "~/dashboard/shell/written-test";
import { testsCopy } from "~/dashboard/tests/copy";
import { experimentLimits } from "~/domain/experiments/entry";
import { fill } from "~/domain/text/copy";
import { setupCopy } from "./copy";
import type { ShownVariant } from "./shown-variants";
import { splitFormId } from "./split-form";

interface VariantCardProps {
  test: WrittenTest;
  variant: ShownVariant;
}

function Buttons({ test, variant: { name } }: VariantCardProps): ReactNode {
  const copy = useCopy(setupCopy);
  const { variants, experiment } = test;
  const isRemovable = name !== variants[0] && variants.length > experimentLimits.fewestVariants;
  return (
    <div className="flex flex-wrap items-start gap-1.5">
      {isEditable(test) && (
        <a href={testLinks.editor(test.name, name)} className="pill">
          {copy.edit}
        </a>
      )}
      {(experiment || test.state === "draft") && (
        <a href={testLinks.preview(test.name, name)} className="pill">
          {copy.preview}
        </a>
      )}
      {experiment?.variants.some((each) => each.name === name) && (
        <PublishVariant test={test.name} variant={name} />
      )}
      {isEditable(test) && isRemovable && (
        <details className="fold open:basis-full">
          <summary className="pill cursor-pointer">{copy.remove}</summary>
          <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm text-muted">
            {copy.removeText}
            <button
              type="submit"
              form={splitFormId}
              name="remove"
              value={name}
              className="button button-outline"
            >
              {fill(copy.removeButton, { variant: name })}
            </button>
          </div>
        </details>
      )}
    </div>
  );
}

export function VariantCard({ test, variant }: VariantCardProps): ReactNode {
  const copy = useCopy(setupCopy);
  const { format } = useDashboard();
  const { name, share, groups, sameAs, problems } = variant;
  const heading = fill(useCopy(testsCopy).variant, { variant: name });
  const [control] = test.variants;
  const other =
    sameAs === control ? copy.theControl : fill(copy.otherVariant, { variant: sameAs ?? "" });
  return (
    <section
      aria-label={heading}
      className="card grid grid-cols-1 gap-4 p-4 md:p-6 md:[&_dl>div]:grid-cols-[8rem_minmax(0,1fr)]"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="heading-3 min-w-0 wrap-anywhere">{heading}</h2>
        {name === control && <Badge tone="plain">{copy.control}</Badge>}
        <p className="text-sm text-muted max-sm:basis-full sm:ml-auto">
          {fill(copy.share, { share: format.percent(share) })}
        </p>
      </div>
      {problems.map((problem) => (
        <Note key={problem} tone="bad">
          {problem}
        </Note>
      ))}
      {sameAs && <Note tone="warning">{fill(copy.same, { other })}</Note>}
      {name === control && groups.length === 0 && (
        <p className="text-sm text-muted">{copy.asItIs}</p>
      )}
      <ChangeList groups={groups} />
      <Buttons test={test} variant={variant} />
    </section>
  );
}
