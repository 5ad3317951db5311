import { claimed, claimIds, formatClaim } from "~/domain/catalogue/claims";
import { compareWithMonthly } from "~/domain/catalogue/intervals";
import { allPlanIds, findPlan } from "~/domain/catalogue/market-plans";
import type { Shop } from "~/domain/catalogue/offers";
import { currentOffer } from "~/domain/catalogue/offers";
import type { PlanId } from "~/domain/catalogue/plans";
import { discountPercent, paybackMonths, withVat } from "~/domain/catalogue/price-figures";
import type { Settings } from "~/domain/settings/schema";
import { type CopyValue, type CopyValues, fill } from "./copy";
import { formatDate, formatMoney, formatPercent } from "./format";
import type { Language, Market } from "./language";
import {
  type PlanPart,
  partsOf,
  planPlaceholders,
  type sitePlaceholders,
} from "./plan-placeholders";

interface Audience {
  language: Language;
  market?: Market;
}

export interface VatWording {
  included: string;
  /** Its `{total}` stands for the price with VAT. */
  excluded: string;
}

const known = new WeakMap<Settings["markets"], Map<PlanId, string>>();

/** A plan of any market has placeholders, which are withheld in a market that lacks it. */
export function placeholderStarts(settings: Settings): Map<PlanId, string> {
  const starts = known.get(settings.markets) ?? planPlaceholders(allPlanIds(settings));
  known.set(settings.markets, starts);
  return starts;
}

export function isPlanPlaceholder(name: string, settings: Settings): boolean {
  return [...placeholderStarts(settings).values()].some((start) => name.startsWith(start));
}

/** Undefined for a plan that cannot be bought. */
function planValues(
  shop: Shop,
  { language, market = language }: Audience,
  wording: VatWording,
  id: PlanId,
): Record<PlanPart, CopyValue> | undefined {
  const { settings } = shop;
  const plan = findPlan(settings, market, id);
  const { price, former, next, endsAt, closed } = currentOffer(shop, market, id);
  if (!plan || closed) return undefined;

  const { vat, vatRate } = settings.markets[market];
  const monthly = currentOffer(shop, market, "monthly");
  const monthlyPrice = monthly.closed ? undefined : monthly.price;
  const { perMonth, saving } = compareWithMonthly(price, plan.interval, monthlyPrice);
  const money = (cents: number): string => formatMoney(cents, language);
  const fromFormer = (describe: (formerPrice: number) => string): CopyValue =>
    former ? claimed(describe(former.price), former.source, settings) : null;
  return {
    "": money(price),
    Vat: fill(wording[vat], { total: money(withVat(price, vatRate)) }),
    Former: fromFormer(money),
    Saving: fromFormer((was) => money(was - price)),
    Discount: fromFormer((was) => formatPercent(discountPercent(price, was), language)),
    Next: next === undefined ? null : money(next),
    EndsOn: endsAt === undefined ? null : formatDate(endsAt, language),
    PerMonth: perMonth === undefined ? null : money(perMonth),
    SavingOnMonthly: saving ? money(saving.cents) : null,
    DiscountOnMonthly: saving ? formatPercent(saving.percent, language) : null,
  };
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
  const ofSite: Record<(typeof sitePlaceholders)[number], CopyValue> = {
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
  };
  const ofPlans = [...placeholderStarts(settings)].flatMap(([id, start]) => {
    const values = planValues(shop, { language, market }, wording, id);
    return partsOf(id).map((part) => [start + part, values?.[part] ?? null]);
  });
  const ofClaims = claimIds.map((id) => [
    id,
    claimed(formatClaim(id, claims[id].value, language), claims[id].source, settings),
  ]);
  return { ...ofSite, ...Object.fromEntries([...ofPlans, ...ofClaims]) };
}
