import type { FormValues } from "~/dashboard/shell/request";
import { type SpendPlatform, spendPlatforms } from "~/domain/reports/spend";

export const spendPath = "/admin/campaigns/spend";
export const importPath = `${spendPath}/import` as const;
export const cancelPath = `${spendPath}/import/cancel` as const;
export const replacePath = `${spendPath}/replace` as const;
export const campaignPath = `${spendPath}/campaign` as const;
export const removePath = `${spendPath}/remove` as const;

export function valuesIn(query: URLSearchParams): FormValues {
  return Object.fromEntries([...query].map(([key, value]) => [key, value.replaceAll("\0", "")]));
}

/** These keys, without the fields that were left empty. */
export function only(values: FormValues, keys: readonly string[]): FormValues {
  return Object.fromEntries(keys.map((key) => [key, values[key] || undefined]));
}

export function platformIn({ platform }: FormValues): SpendPlatform | undefined {
  return spendPlatforms.find((name) => name === platform);
}

/** Stands in an address for the spend that names no ad, whose key is empty. */
export const wholeCampaign = "_whole";
