import type { ReactNode } from "react";
import {
  textsOf,
  withSections,
  withText,
  withValue,
} from "~/dashboard/page-editor/draft/page-draft";
import { problemsUnder, type SectionRow, useEditor } from "~/dashboard/page-editor/editor/context";
import { LockNote, Problems } from "~/dashboard/page-editor/editor/controls/control";
import { IconButton } from "~/dashboard/page-editor/editor/controls/icon-button";
import { TextControl } from "~/dashboard/page-editor/editor/controls/text-control";
import { originalOf } from "~/dashboard/page-editor/editor/rows";
import { textLabels } from "~/dashboard/page-editor/editor/text-labels";
import { useSectionButtons } from "~/dashboard/page-editor/editor/use-section-buttons";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import type { SectionData } from "~/domain/site/page";
import { fill } from "~/domain/text/copy";
import { HeadlineControl } from "./headline-control";
import { OptionControl } from "./option-control";
import { Fold, Group, PanelHeading } from "./parts";
import { SectionNote } from "./section-note";
import { useTextGroups } from "./use-text-groups";

/** One section's texts in reading order, and its options. */
export function SectionPanel({ row }: { row: SectionRow }): ReactNode {
  const { copy, start, session, rendering, rows } = useEditor();
  const { select } = useSections();
  const buttons = useSectionButtons(row);
  const { inView, others } = useTextGroups(row);
  const { options = [] } = row.kind ?? {};
  const isLocked = start.locked.sections !== undefined;
  const problemsOf = (...key: string[]): string[] =>
    problemsUnder(rendering, "sections", String(row.index), ...key);

  function change(section: SectionData, topic?: string): void {
    const sections = rows.map(({ data }) => data).with(row.index, section);
    session.edit((page) => withSections(page, sections, start.standard.sections), topic);
  }

  const original =
    start.variant &&
    originalOf(row.index, rows, start.variant.original.sections ?? start.standard.sections);
  const keys = [...inView, ...others].map(({ key }) => key);
  const labels = [inView, others].flatMap((texts) => textLabels(texts, start.language));
  const controls = [...inView, ...others].map(
    ({ key, standard, isHeadline, isMultiline }, index) =>
      isHeadline ? (
        <HeadlineControl key={key} />
      ) : (
        <fieldset key={key} disabled={isLocked} className="contents">
          <TextControl
            {...{ standard, isMultiline }}
            label={labels[index] ?? key}
            value={textsOf(row.data)[key]}
            original={original && textsOf(original)[key]}
            place={{ row: row.id, key }}
            problems={problemsOf("texts", key)}
            onChange={(text, topic) => change(withText(row.data, key, text), topic)}
          />
        </fieldset>
      ),
  );
  const atFields = [
    ...keys.flatMap((key) => problemsOf("texts", key)),
    ...options.flatMap(({ name }) => problemsOf(name)),
  ];
  return (
    <>
      <PanelHeading title={row.label} onBack={() => select()}>
        {buttons.map((button) => (
          <IconButton key={button.label} {...button} />
        ))}
      </PanelHeading>
      <Group>
        <LockNote lockedBy={isLocked ? "sections" : undefined} />
        <Problems problems={problemsOf().filter((problem) => !atFields.includes(problem))} />
        <SectionNote row={row} />
        {controls.slice(0, inView.length)}
      </Group>
      {options.length > 0 && (
        <Group title={copy.sections.options}>
          <fieldset disabled={isLocked} className="contents">
            {options.map((option) => (
              <OptionControl
                key={option.name}
                option={option}
                value={row.data[option.name]}
                problems={problemsOf(option.name)}
                onChange={(value, topic) => change(withValue(row.data, option.name, value), topic)}
              />
            ))}
          </fieldset>
        </Group>
      )}
      {others.length > 0 && (
        <Group>
          <Fold summary={fill(copy.sections.otherTexts, { count: others.length })}>
            {controls.slice(inView.length)}
          </Fold>
        </Group>
      )}
    </>
  );
}
