import type { ReactNode } from "react";
import { GatePage, type GatePageProps } from "./gate-page";
import { SignalsPage, type SignalsPageProps } from "./signals-page";

export type GateOrOfferProps = GatePageProps | SignalsPageProps;

export function GateOrOffer(props: GateOrOfferProps): ReactNode {
  return "plans" in props ? <SignalsPage {...props} /> : <GatePage {...props} />;
}
