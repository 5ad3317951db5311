import type { ReactNode } from "react";
import { type Dashboard, useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Fold } from "~/dashboard/shell/parts/panel";
import type { Finding } from "~/domain/launch-check/finding";
import {
  describeProblem,
  problemKinds,
  type Problem as Reported,
} from "~/domain/problems/problems";
import type { Problem } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { overviewCopy } from "./copy";

function describe(
  problem: Problem,
  { copy, format, language }: Dashboard,
): { sentence: string; href: string } {
  const sentences = { ...copy.problems, ...overviewCopy[language].problems };
  const sentence = sentences[problem.kind];
  if ("count" in problem) {
    const href =
      problem.kind === "held" ? "/admin/leads?status=held" : "/admin/deliveries?show=undelivered";
    return { href, sentence: fill(sentence, { count: format.number(problem.count) }) };
  }
  if ("destination" in problem) {
    return {
      href: "/admin/deliveries?show=undelivered",
      sentence: fill(sentence, { ...problem, since: format.moment(problem.since) }),
    };
  }
  const key = problem.kind === "quietPage" ? "page" : "campaign";
  const values = {
    name: problem.name,
    visitors: format.number(problem.visitors),
    since: sentences[problem.since],
  };
  return {
    href: `/admin/funnels?${new URLSearchParams({ period: "7d", [key]: problem.name })}`,
    sentence: fill(sentence, values),
  };
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const text = useCopy(overviewCopy);
  return [...new Set(findings.map(({ topic }) => topic))].map((topic) => {
    const keys = findings
      .filter((one) => one.topic === topic)
      .flatMap(({ set }) => Object.keys(set));
    return (
      <li key={topic}>
        {text.launch.topics[topic]}{" "}
        <code className="text-xs text-info">
          {keys.slice(0, 2).join(", ") + (keys.length > 2 ? ", …" : "")}
        </code>
      </li>
    );
  });
}

/** What needs the operator now, whatever the filter. */
export interface Attention {
  problems: Problem[];
  reported: Reported[];
  blockers: Finding[];
  warnings: Finding[];
  isLive: boolean;
}

export function Problems({ problems, reported, blockers, warnings, isLive }: Attention): ReactNode {
  const dashboard = useDashboard();
  const { problems: own, launch } = useCopy(overviewCopy);
  const onlyStores = warnings.some(({ topic }) => topic === "webhook");
  const counts = { blockers: blockers.length, warnings: warnings.length };
  return (
    <section aria-label={own.heading} className="grid grid-cols-1 gap-2">
      {reported.map((problem) => (
        <Note key={problem.kind} tone={problemKinds[problem.kind].tone}>
          {describeProblem(problem, dashboard.language, dashboard.format)}
        </Note>
      ))}
      {problems.length + reported.length === 0 && (
        <Note tone={onlyStores ? "plain" : "good"}>{onlyStores ? own.onlyStored : own.none}</Note>
      )}
      {problems.map((problem) => {
        const { sentence, href } = describe(problem, dashboard);
        return (
          <Note key={sentence} tone={problem.kind === "held" ? "warning" : "bad"}>
            {sentence}{" "}
            <a href={href} className="link font-semibold whitespace-nowrap">
              {dashboard.copy.problems.look}
            </a>
          </Note>
        );
      })}
      {blockers.length + warnings.length > 0 && (
        <Note tone={blockers.length > 0 ? "warning" : "plain"}>
          <div className="-my-2">
            <Fold summary={fill(isLive ? launch.live : launch.preview, counts)}>
              {(["blockers", "warnings"] as const).map(
                (kind) =>
                  counts[kind] > 0 && (
                    <div key={kind}>
                      <b>{launch[kind]}</b>
                      <ul className="mt-1 grid list-disc gap-1 pl-4">
                        <Findings findings={{ blockers, warnings }[kind]} />
                      </ul>
                    </div>
                  ),
              )}
              <p className="pb-2">{launch.howTo}</p>
            </Fold>
          </div>
        </Note>
      )}
    </section>
  );
}
