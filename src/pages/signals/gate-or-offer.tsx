import type { ReactNode } from "react";
import { BrowserGate, type BrowserGateProps } from "./browser-gate";
import { GatePage, type GatePageProps } from "./gate-page";
import { SignalsPage, type SignalsPageProps } from "./signals-page";

export type GateOrOfferProps = GatePageProps | SignalsPageProps | BrowserGateProps;

export function GateOrOffer(props: GateOrOfferProps): ReactNode {
  if ("offer" in props) return <BrowserGate {...props} />;
  return "plans" in props ? <SignalsPage {...props} /> : <GatePage {...props} />;
}
