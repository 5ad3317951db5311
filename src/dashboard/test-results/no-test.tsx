import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Empty, Title } from "~/dashboard/shell/parts/panel";
import { testPaths } from "~/dashboard/shell/test-links";
import { resultsCopy } from "./copy";

/** The results' address without a test in it. */
export function NoTestView(): ReactNode {
  const { title, noTest } = useCopy(resultsCopy);
  const toList = (
    <a href={testPaths.list} className="button button-primary">
      {noTest.action}
    </a>
  );
  return (
    <>
      <Title>{title}</Title>
      <Empty action={toList}>{noTest.text}</Empty>
    </>
  );
}
