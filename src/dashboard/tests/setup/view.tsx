import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Fold, Title } from "~/dashboard/shell/parts/panel";
import { Action } from "~/dashboard/shell/parts/post-form";
import { TestActions, TestBadge } from "~/dashboard/shell/parts/test-actions";
import type { FormValues } from "~/dashboard/shell/request";
import { testLinks, testPaths } from "~/dashboard/shell/test-links";
import { isEditable, type WrittenTest } from "~/dashboard/shell/written-test";
import { testsCopy } from "~/dashboard/tests/copy";
import { experimentLimits } from "~/domain/experiments/entry";
import { fill } from "~/domain/text/copy";
import { setupCopy } from "./copy";
import type { Outlook } from "./outlook";
import { OutlookPanel } from "./outlook-panel";
import type { ShownVariant } from "./shown-variants";
import { SplitForm, splitFormId } from "./split-form";
import { VariantCard } from "./variant-card";

interface SetupProps {
  test: WrittenTest;
  variants: ShownVariant[];
  outlook?: Outlook;
  pageProblem?: "pageOff" | "pageGone";
  /** The other test that runs on its page. */
  rival?: string;
  startsRun: boolean;
  /** Some ads bring a headline or a picture of their own to its page. */
  hasAds: boolean;
  typed: FormValues;
  error?: string;
}

function ReviewButton({ children }: { children: string }): ReactNode {
  return (
    <button
      type="submit"
      form={splitFormId}
      name="review"
      value="yes"
      className="button button-primary"
    >
      {children}
    </button>
  );
}

function Notes({ test, pageProblem, rival, startsRun, hasAds, error }: SetupProps): ReactNode {
  const { locked, statusLocked } = useCopy(testsCopy);
  const copy = useCopy(setupCopy);
  const { name, path, state, document } = test;
  const reasons = document.locked.status === undefined ? locked : `${locked} ${statusLocked}`;
  return (
    <>
      {error && (
        <Note tone="bad" role="alert">
          {error}
        </Note>
      )}
      {test.isInFile && <Note tone="plain">{fill(reasons, { test: name })}</Note>}
      {pageProblem && <Note tone="warning">{fill(copy[pageProblem], { path })}</Note>}
      {rival && <Note tone="warning">{fill(copy.busy, { path, test: rival })}</Note>}
      {hasAds && state !== "ended" && <Note tone="plain">{copy.ads}</Note>}
      {isEditable(test) && state !== "draft" && document.changes.length > 0 && (
        <Note tone="warning" action={<ReviewButton>{copy.review}</ReviewButton>}>
          {copy.waits} {startsRun && copy.startsRun}
        </Note>
      )}
    </>
  );
}

export function SetupView(props: SetupProps): ReactNode {
  const { test, variants, outlook, typed } = props;
  const { name, path, goal, state, document } = test;
  const names = useCopy(testsCopy);
  const copy = useCopy(setupCopy);
  const canEdit = isEditable(test);
  return (
    <>
      {/* Enter in a weight presses the form's first button, which must only save. */}
      {canEdit && <button type="submit" form={splitFormId} hidden />}
      <Title
        back={{ href: testPaths.list, label: names.title }}
        text={fill(names.about, { path, goal: names.goals[goal], count: variants.length })}
        actions={
          state === "draft" ? (
            <ReviewButton>{copy.start}</ReviewButton>
          ) : (
            document.locked.status === undefined && <TestActions name={name} status={state} />
          )
        }
      >
        {name}
      </Title>
      <div className="flex flex-wrap items-center gap-2">
        <TestBadge state={state} />
        {state !== "draft" && (
          <a href={testLinks.results(name)} className="pill">
            {names.results}
          </a>
        )}
        {document.revision > 0 && (
          <a href={testLinks.history(name)} className="pill">
            {copy.history}
          </a>
        )}
      </div>
      <Notes {...props} />
      <div className="grid grid-cols-1 items-start gap-4 lg:has-[.beside>*]:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-4">
          {variants.map((variant) => (
            <VariantCard key={variant.name} test={test} variant={variant} />
          ))}
          {canEdit && variants.length < experimentLimits.mostVariants && (
            <button
              type="submit"
              form={splitFormId}
              name="add"
              value="yes"
              className="button button-outline border-dashed bg-transparent"
            >
              <Plus className="size-4" />
              {copy.add}
            </button>
          )}
        </div>
        <div className="beside grid grid-cols-1 gap-4 empty:hidden max-lg:contents">
          {outlook && (
            <div className={state === "draft" ? "max-lg:order-first" : undefined}>
              <OutlookPanel {...outlook} />
            </div>
          )}
          {canEdit && <SplitForm {...{ test, variants, typed }} />}
        </div>
      </div>
      {state === "draft" && (
        <div className="max-w-md [&_summary]:w-fit">
          <Fold summary={copy.discard}>
            <p className="text-muted">{copy.discardText}</p>
            <Action to={testPaths.remove} values={{ test: name, version: document.version }}>
              {copy.discardButton}
            </Action>
          </Fold>
        </div>
      )}
    </>
  );
}
