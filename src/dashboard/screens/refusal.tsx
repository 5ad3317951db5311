import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { Note } from "~/dashboard/parts/note";
import { Title } from "~/dashboard/parts/panel";
import type { Screens } from "~/domain/reports/screens";

export function RefusalScreen({ refusal }: Screens["refusal"]): ReactNode {
  const { copy, address } = useAdmin();
  const leadsNowhere = refusal === "notFound" || refusal === "unknownPerson";
  return (
    <>
      <Title>{copy.titles.refusal}</Title>
      <Note tone="bad" role="alert">
        {copy.refusals[refusal]}
      </Note>
      <a href={leadsNowhere ? "/admin" : address} className="button button-gold justify-self-start">
        {copy.back}
      </a>
    </>
  );
}
