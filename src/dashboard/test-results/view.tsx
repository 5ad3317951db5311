import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Facts, Fold, Title } from "~/dashboard/shell/parts/panel";
import { TestActions } from "~/dashboard/shell/parts/test-actions";
import { verdictCopy } from "~/dashboard/shell/parts/test-verdict-copy";
import { testLinks, testPaths } from "~/dashboard/shell/test-links";
import { resultsCopy } from "./copy";
import { LiftPanels } from "./lift-panel";
import type { Results } from "./results";
import { RunList, RunNotes, usePeriod } from "./runs";
import { Summary } from "./summary";
import { VariantCards } from "./variant-cards";

function Method(): ReactNode {
  const { heading, facts } = useCopy(resultsCopy).method;
  return (
    <div className="card px-4 py-2 md:px-6">
      <Fold summary={<b>{heading}</b>}>
        <Facts facts={facts.map(([label = "", text]) => [label, text])} />
      </Fold>
    </div>
  );
}

export function ResultsView(results: Results): ReactNode {
  const text = useCopy(resultsCopy);
  const { goals } = useCopy(verdictCopy);
  const period = usePeriod();
  const { name, experiment, runs, shown, mayEdit, isLocked } = results;
  const { path = "", goal = "lead" } =
    (shown?.isCurrent ? experiment : shown?.run) ?? experiment ?? {};
  const about = [
    `${text.page}: ${path}`,
    `${text.goal}: ${goals[goal]}`,
    ...(shown ? [period(shown.run)] : []),
  ];
  const actions = experiment && mayEdit && (
    <div className="flex flex-wrap gap-2 max-sm:*:grow max-sm:[&_.button]:px-2.5">
      <a href={testLinks.setup(name)} className="button button-outline">
        {text.setup}
      </a>
      {!isLocked && <TestActions name={name} status={experiment.status} />}
    </div>
  );
  return (
    <>
      <Title
        back={{ href: testPaths.list, label: text.back }}
        text={about.map((part) => part.replace(/\s/g, "\u00a0")).join(" · ")}
        actions={actions}
      >
        {name}
      </Title>
      <Summary {...results} path={path} />
      <RunNotes {...results} />
      {shown && <VariantCards {...results} shown={shown} />}
      {shown && <LiftPanels {...shown} />}
      {runs.length > 1 && <RunList {...results} />}
      <Method />
    </>
  );
}
