import type { PageData } from "~/domain/site/page";
import { capturePages } from "./capture";
import { flowPages } from "./flows";
import { landingPages } from "./landing";
import { salesPages } from "./sales";
import { servicePages } from "./service";

/** The pages that every funnel starts with. Where two share a role, links lead to the first. */
export const builtInPages: readonly PageData[] = [
  ...landingPages,
  ...capturePages,
  ...flowPages,
  ...salesPages,
  ...servicePages,
];
