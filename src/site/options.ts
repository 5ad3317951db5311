// The options that several sections share.
import * as v from "valibot";
import { toggle } from "~/domain/settings/values";

/** The anchor of the page's prices. */
export const pricesAnchor = v.optional(v.string(), "pricing");

/** The plans that have a campaign page, and so wording of their own. */
export const campaignPlan = v.picklist(["lifetime", "holiday"]);

/** A darker background, to set a section off from its neighbours. */
export const shaded = v.optional(toggle, false);
