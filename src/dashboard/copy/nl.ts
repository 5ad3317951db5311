import { common } from "./nl/common";
import { deliveries } from "./nl/deliveries";
import { people } from "./nl/people";
import { reports } from "./nl/reports";
import { spend } from "./nl/spend";

export const nl = { ...common, ...reports, ...spend, ...people, ...deliveries };

/** The Dutch texts set the shape, so a missing English one fails compilation. */
export type AdminCopy = typeof nl;
