import * as v from "valibot";
import { isPlanId } from "~/domain/catalogue/plans";
import { trafficSources } from "./traffic-source";

const label = v.pipe(v.string(), v.maxLength(200));
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const source = v.picklist(trafficSources);

const nothing = v.object({});
const watched = v.object({ video_progress: percent });

/** Every analytics event with its data. Browsers import only the types; the server checks them. */
export const analyticsCatalogue = {
  page_view: nothing,
  pageview: v.object({ page: v.picklist(["vsl", "offer"]), source }),
  vakantiegeld_page_view: nothing,
  lifetime_offer_page_view: nothing,
  cta_click: v.object({ section: label, target: label }),
  form_submit: nothing,
  form_error: v.object({ message: label }),
  video_progress: watched,
  vsl_dual_offer_shown: watched,
  vsl_word_lid_clicked: watched,
  vsl_offer_selected: v.object({
    ...watched.entries,
    offer_type: v.custom<string>(isPlanId),
  }),
  vsl_monthly_selected: watched,
  vsl_lifetime_selected: watched,
  offer_monthly_selected: nothing,
  offer_lifetime_selected: nothing,
  thank_you_page_view: v.object({ page_url: label }),
  purchase_complete: v.object({ timestamp: label }),
  purchase: v.object({ source, value: v.literal("completed"), currency: v.literal("EUR") }),
} as const;

export type AnalyticsName = keyof typeof analyticsCatalogue;
export type AnalyticsData<Name extends AnalyticsName> = v.InferOutput<
  (typeof analyticsCatalogue)[Name]
>;
