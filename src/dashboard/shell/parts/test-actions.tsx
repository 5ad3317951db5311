import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { testLinks, testPaths } from "~/dashboard/shell/test-links";
import type { Experiment } from "~/domain/experiments/experiment";
import { fill } from "~/domain/text/copy";
import { Badge, type Tone } from "./note";
import { Action } from "./post-form";
import { testCopy } from "./test-copy";

/** A `draft` has never been started. */
export type TestState = Experiment["status"] | "draft";

const tones: Record<TestState, Tone> = {
  draft: "warning",
  running: "good",
  paused: "warning",
  ended: "plain",
};

export function TestBadge({ state }: { state: TestState }): ReactNode {
  return <Badge tone={tones[state]}>{useCopy(testCopy).states[state]}</Badge>;
}

/** Pause or resume, and end. The first two lead back to the screen that they are on. */
export function TestActions({ name, status }: Pick<Experiment, "name" | "status">): ReactNode {
  const copy = useCopy(testCopy);
  if (status === "ended") return null;
  const action = status === "running" ? "pause" : "resume";
  return (
    <>
      <Action to={testPaths[action]} values={{ test: name }} className="w-full">
        {copy[action]}
      </Action>
      <a href={testLinks.end(name)} className="button button-outline">
        {copy.end}
      </a>
    </>
  );
}

interface PublishVariantProps {
  test: string;
  variant: string;
  className?: string;
}

/** Leads to the confirmation, which shows what would change on the page. */
export function PublishVariant({ test, variant, className }: PublishVariantProps): ReactNode {
  const copy = useCopy(testCopy);
  return (
    <a
      href={testLinks.publish(test, variant)}
      aria-label={fill(copy.publishVariant, { variant })}
      className={className ?? "pill"}
    >
      {copy.publish}
    </a>
  );
}
