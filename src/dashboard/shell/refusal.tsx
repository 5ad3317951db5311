import type { ReactNode } from "react";
import { useDashboard } from "./context";
import { Note } from "./parts/note";
import { Title } from "./parts/panel";

export function RefusalView({
  reason,
  leadsHome,
}: {
  reason: string;
  leadsHome: boolean;
}): ReactNode {
  const { copy, address } = useDashboard();
  return (
    <>
      <Title>{copy.refusalTitle}</Title>
      <Note tone="bad" role="alert">
        {reason}
      </Note>
      <a href={leadsHome ? "/admin" : address} className="button button-primary justify-self-start">
        {copy.back}
      </a>
    </>
  );
}
