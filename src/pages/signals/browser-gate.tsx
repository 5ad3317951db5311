import { type ReactNode, useEffect, useState } from "react";
import { transport } from "~/browser/api/transport";
import type { Access } from "~/domain/site/access";
import { GatePage, type GatePageProps } from "./gate-page";
import { SignalsPage, type SignalsPageProps } from "./signals-page";

export interface BrowserGateProps extends Pick<GatePageProps, "copy"> {
  offer: SignalsPageProps;
}

/** The gate of an exported site, which carries the offer with it. */
export function BrowserGate({ copy, offer }: BrowserGateProps): ReactNode {
  const [access, setAccess] = useState<Access>();
  useEffect(() => setAccess(transport.recallAccess?.()), []);

  function open(): void {
    setAccess({ status: "granted" });
    scrollTo({ top: 0, behavior: "instant" });
  }

  if (access?.status === "granted" || access?.status === "admitted") {
    return <SignalsPage {...offer} isNewlyGranted={access.status === "granted"} />;
  }
  return <GatePage key={access?.status} copy={copy} verdict={access} onGranted={open} />;
}
