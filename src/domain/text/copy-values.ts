import { claimed, claimIds, formatClaim } from "~/domain/catalogue/claims";
import type { Shop } from "~/domain/catalogue/offers";
import { currentOffer } from "~/domain/catalogue/offers";
import { type BuiltInPlanId, planIds } from "~/domain/catalogue/plans";
import { discountPercent, paybackMonths, withVat } from "~/domain/catalogue/price-figures";
import { type CopyValue, type CopyValues, fill } from "./copy";
import { formatDate, formatMoney, formatPercent } from "./format";
import type { Language, Market } from "./language";

interface Audience {
  language: Language;
  market?: Market;
}

export interface VatWording {
  included: string;
  /** Its `{total}` stands for the price with VAT. */
  excluded: string;
}

/** `{monthly}` is the price; `{monthlyVat}`, `{monthlyFormer}` and so on describe it. */
export const planPlaceholders: Record<BuiltInPlanId, string> = {
  trial: "trial",
  "trial-30": "trial30",
  monthly: "monthly",
  lifetime: "lifetime",
  holiday: "holiday",
};

export function isPlanPlaceholder(name: string): boolean {
  return Object.values(planPlaceholders).some((start) => name.startsWith(start));
}

function planValues(
  shop: Shop,
  { language, market = language }: Audience,
  wording: VatWording,
  id: BuiltInPlanId,
): [string, CopyValue][] {
  const { settings } = shop;
  const { vat, vatRate } = settings.markets[market];
  const { price, former, next, endsAt, closed } = currentOffer(shop, market, id);
  const money = (cents: number): string => formatMoney(cents, language);
  const fromFormer = (describe: (formerPrice: number) => string): CopyValue =>
    former ? claimed(describe(former.price), former.source, settings) : null;
  const parts: Record<string, CopyValue> = {
    "": money(price),
    Vat: fill(wording[vat], { total: money(withVat(price, vatRate)) }),
    Former: fromFormer(money),
    Saving: fromFormer((was) => money(was - price)),
    Discount: fromFormer((was) => formatPercent(discountPercent(price, was), language)),
    Next: next === undefined ? null : money(next),
    EndsOn: endsAt === undefined ? null : formatDate(endsAt, language),
  };
  return Object.entries(parts).map(([part, value]) => [
    planPlaceholders[id] + part,
    closed ? null : value,
  ]);
}

/** The placeholders that any text may use. Copy never spells out a price or a claim. */
export function copyValues(
  shop: Shop,
  { language, market = language }: Audience,
  wording: VatWording,
): CopyValues {
  const { settings } = shop;
  const { brand, company, claims, challenge } = settings;
  const monthly = currentOffer(shop, market, "monthly");
  const lifetime = currentOffer(shop, market, "lifetime");
  return {
    product: brand.name,
    company: company.name,
    companyAddress: company.address,
    registration: company.registration,
    vatNumber: company.vatNumber,
    representative: company.representative,
    supportEmail: company.supportEmail,
    prize: formatMoney(challenge.prize, language),
    paybackMonths:
      monthly.closed || lifetime.closed
        ? null
        : String(paybackMonths(lifetime.price, monthly.price)),
    ...Object.fromEntries(
      planIds.flatMap((id) => planValues(shop, { language, market }, wording, id)),
    ),
    ...Object.fromEntries(
      claimIds.map((id) => [
        id,
        claimed(formatClaim(id, claims[id].value, language), claims[id].source, settings),
      ]),
    ),
  };
}
