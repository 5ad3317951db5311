import type { SpotsCopy } from "./copy";

export interface SpotsView {
  capacity: number;
  left: number;
  /** The counter runs down by itself. Only a preview may do that. */
  simulated: boolean;
  copy: SpotsCopy;
  waitingListHref?: string;
}
