import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import { QuietButton } from "~/ui/step-screen";
import type { FlowCopy } from "./copy";

interface NotMeProps {
  copy: FlowCopy;
  firstName?: string;
  onRestart: () => void;
}

/** Says whose flow this is, and lets the next person on a shared phone start their own. */
export function NotMe({ copy, firstName, onRestart }: NotMeProps): ReactNode {
  return (
    <QuietButton onClick={onRestart}>
      {firstName ? fill(copy.notMe, { firstName }) : copy.notMine}
    </QuietButton>
  );
}
