// The options that several sections share.
import * as v from "valibot";
import { planIdSchema } from "~/domain/settings/plans";
import { toggle } from "~/domain/settings/values";

/** The anchor of the page's prices. */
export const pricesAnchor = v.optional(v.string(), "pricing");

/** The plans that have a campaign page, and so wording of their own. */
export const campaignPlan = v.picklist(["lifetime", "holiday"]);

/** A darker background, to set a section off from its neighbours. */
export const shaded = v.optional(toggle, false);

/** The plans that a price section shows, as a list or with commas. Left out: the market's price list. */
export const chosenPlans = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((ids) => (typeof ids === "string" ? ids.split(/[\s,]+/).filter(Boolean) : ids)),
    v.array(planIdSchema),
    v.transform((ids) => (ids.length > 0 ? [...new Set(ids)] : undefined)),
  ),
);
