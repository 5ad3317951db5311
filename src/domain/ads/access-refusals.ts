import { type AdPlatform, platformNames } from "./ad-platforms";

/** The answers by which a platform says that the token is wrong, or has no rights to the pixel. */
const accessCodes: Record<AdPlatform, RegExp> = {
  meta: /^(100\/33$|(3|10|102|190|2\d\d)\b)/,
  tiktok: /^(40001|40105)$/,
};

/** How a platform's refusal is recorded, such as `Meta code 100/33`. */
export function refusalCause(platform: AdPlatform, code: number, subcode?: number): string {
  return `${platformNames[platform]} code ${code}${subcode ? `/${subcode}` : ""}`;
}

/** True when nothing is wrong with the event, which can go once the operator has mended access. */
export function isAccessRefusal(cause: string | null): boolean {
  const [name = "", code = ""] = cause?.split(" code ") ?? [];
  const platform = name === platformNames.meta ? "meta" : "tiktok";
  return accessCodes[platform].test(code);
}
