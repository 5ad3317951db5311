import { common } from "./en/common";
import { deliveries } from "./en/deliveries";
import { people } from "./en/people";
import { reports } from "./en/reports";
import { spend } from "./en/spend";
import type { AdminCopy } from "./nl";

export const en: AdminCopy = { ...common, ...reports, ...spend, ...people, ...deliveries };
