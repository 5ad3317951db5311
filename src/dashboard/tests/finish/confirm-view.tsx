import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { VerdictLine } from "~/dashboard/shell/parts/test-verdict";
import { testLinks } from "~/dashboard/shell/test-links";
import type { WrittenTest } from "~/dashboard/shell/written-test";
import type { Standing } from "~/dashboard/tests/standing";
import { finishCopy } from "./copy";

interface ConfirmProps {
  test: WrittenTest;
  standing: Standing;
  title: string;
  /** What confirming does. */
  text: string;
  action: { to: string; values?: Record<string, string>; label: string };
  notes?: ReactNode;
  children?: ReactNode;
}

/** The last step before a test is over, with the verdict in view. */
export function ConfirmView(props: ConfirmProps): ReactNode {
  const { test, standing, title, text, action, notes, children } = props;
  const copy = useCopy(finishCopy);
  const back = testLinks.results(test.name);
  return (
    <>
      <Title back={{ href: back, label: test.name }}>{title}</Title>
      {notes}
      <Panel heading={copy.soFar}>
        <div className="text-sm">
          <VerdictLine {...standing} status={test.state === "draft" ? "paused" : test.state} />
        </div>
      </Panel>
      {children}
      <PostForm
        action={action.to}
        values={{ test: test.name, ...action.values }}
        className="grid grid-cols-1 gap-3"
      >
        <p className="max-w-2xl text-sm wrap-anywhere">{text}</p>
        <div className="flex gap-2 max-sm:flex-col">
          <button type="submit" className="button button-primary">
            {action.label}
          </button>
          <a href={back} className="button button-outline">
            {copy.cancel}
          </a>
        </div>
      </PostForm>
    </>
  );
}
