export const adPlatforms = ["meta", "tiktok"] as const;
export type AdPlatform = (typeof adPlatforms)[number];

export const platformNames: Record<AdPlatform, string> = { meta: "Meta", tiktok: "TikTok" };

export type PixelIds = Partial<Record<AdPlatform, string>>;

export type ConversionKind = "lead" | "checkout" | "trial" | "purchase";

/** The pixel and the server must use the same name, or a platform counts the conversion twice. */
export const conversionNames: Record<AdPlatform, Record<ConversionKind, string>> = {
  meta: { lead: "Lead", checkout: "InitiateCheckout", trial: "StartTrial", purchase: "Purchase" },
  tiktok: { lead: "Lead", checkout: "InitiateCheckout", trial: "StartTrial", purchase: "Purchase" },
};
