import type { ReactNode } from "react";
import { type Admin, useAdmin } from "~/dashboard/admin-context";
import type { Finding } from "~/domain/launch-check/finding";
import type { Overview, Problem } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { Note } from "./note";
import { Fold } from "./panel";

function describe(problem: Problem, { copy, format }: Admin): { text: string; href: string } {
  const text = copy.problems[problem.kind];
  if ("count" in problem) {
    const href =
      problem.kind === "held" ? "/admin/leads?status=held" : "/admin/deliveries?show=undelivered";
    return { href, text: fill(text, { count: format.number(problem.count) }) };
  }
  if ("destination" in problem) {
    return {
      href: "/admin/deliveries?show=undelivered",
      text: fill(text, { ...problem, since: format.moment(problem.since) }),
    };
  }
  const key = problem.kind === "quietPage" ? "page" : "campaign";
  const values = {
    name: problem.name,
    visitors: format.number(problem.visitors),
    since: copy.problems[problem.since],
  };
  return {
    href: `/admin/funnels?${new URLSearchParams({ period: "7d", [key]: problem.name })}`,
    text: fill(text, values),
  };
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const { copy } = useAdmin();
  return [...new Set(findings.map(({ topic }) => topic))].map((topic) => {
    const keys = findings
      .filter((one) => one.topic === topic)
      .flatMap(({ set }) => Object.keys(set));
    return (
      <li key={topic}>
        {copy.launch.topics[topic]}{" "}
        <code className="text-xs text-[#434f63]">
          {keys.slice(0, 2).join(", ") + (keys.length > 2 ? ", …" : "")}
        </code>
      </li>
    );
  });
}

export function Problems({ problems, blockers, warnings, isLive }: Overview): ReactNode {
  const admin = useAdmin();
  const { problems: copy, launch } = admin.copy;
  const onlyStores = warnings.some(({ topic }) => topic === "webhook");
  const counts = { blockers: blockers.length, warnings: warnings.length };
  return (
    <section aria-label={copy.heading} className="grid grid-cols-1 gap-2">
      {problems.length === 0 && (
        <Note tone={onlyStores ? "plain" : "good"}>{onlyStores ? copy.onlyStored : copy.none}</Note>
      )}
      {problems.map((problem) => {
        const { text, href } = describe(problem, admin);
        return (
          <Note key={text} tone={problem.kind === "held" ? "warning" : "bad"}>
            {text}{" "}
            <a href={href} className="link font-semibold whitespace-nowrap">
              {copy.look}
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
