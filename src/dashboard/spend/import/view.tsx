import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Fold, Panel, Title } from "~/dashboard/shell/parts/panel";
import { Action } from "~/dashboard/shell/parts/post-form";
import type { FormValues } from "~/dashboard/shell/request";
import { cancelPath, spendPath } from "~/dashboard/spend/addresses";
import { spendCopy } from "~/dashboard/spend/copy";
import { ProblemNote } from "~/dashboard/spend/parts";
import type { SpendCause, SpendLayout, SpendProblem } from "~/domain/reports/spend";
import { ColumnPicker } from "./column-picker";
import { importCopy } from "./copy";
import { Preview, type PreviewProps } from "./preview";
import { Questions, questionsFor } from "./questions";

const settledByColumns: SpendCause[] = [
  "no_header",
  "no_campaign_column",
  "no_amount_column",
  "column_twice",
  "column_shared",
];

function ImportTitle({ name }: { name?: string }): ReactNode {
  const [text, shared] = [useCopy(importCopy), useCopy(spendCopy)];
  return (
    <Title back={{ href: spendPath, label: shared.title }} text={name}>
      {text.title}
    </Title>
  );
}

export function GoneView(): ReactNode {
  const text = useCopy(importCopy);
  return (
    <>
      <ImportTitle />
      <Note tone="plain" role="status">
        {text.gone}
      </Note>
      <a href={spendPath} className="button button-outline justify-self-start">
        {text.otherFile}
      </a>
    </>
  );
}

interface RefusedProps {
  name: string;
  problem: SpendProblem & { layout?: SpendLayout };
  answers: FormValues;
}

export function RefusedView({ name, problem, answers }: RefusedProps): ReactNode {
  const text = useCopy(importCopy);
  const { layout, cause } = problem;
  const needsColumns = settledByColumns.includes(cause);
  const picker = layout && <ColumnPicker layout={layout} answers={answers} isMain={needsColumns} />;
  return (
    <>
      <ImportTitle name={name} />
      <ProblemNote {...problem} />
      {questionsFor(problem, answers).length > 0 && (
        <Panel heading={text.readingHeading}>
          <Questions reading={problem} answers={answers} isMain={!needsColumns} />
        </Panel>
      )}
      {picker && (
        <Panel heading={text.columnsHeading} text={text.columnsText}>
          {needsColumns ? picker : <Fold summary={text.pickColumns}>{picker}</Fold>}
        </Panel>
      )}
      <Action to={cancelPath} values={{ id: answers.id }}>
        {text.otherFile}
      </Action>
    </>
  );
}

export function PreviewView({
  name,
  hasChanged,
  ...preview
}: PreviewProps & { name: string; hasChanged: boolean }): ReactNode {
  const text = useCopy(importCopy);
  const { file, answers } = preview;
  return (
    <>
      <ImportTitle name={name} />
      {hasChanged && (
        <Note tone="warning" role="alert">
          {text.changed}
        </Note>
      )}
      <Preview {...preview} />
      <div className="card px-4 py-3 md:px-6">
        <Fold summary={text.adjust}>
          <Questions reading={file} answers={answers} isMain={false} />
          <p className="mt-2 border-t pt-4 text-muted">{text.columnsText}</p>
          {file.layout && <ColumnPicker layout={file.layout} answers={answers} isMain={false} />}
        </Fold>
      </div>
    </>
  );
}
