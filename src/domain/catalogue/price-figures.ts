export function discountPercent(price: number, formerPrice: number): number {
  return Math.round((1 - price / formerPrice) * 100);
}

/** Months of the subscription that a one-off price equals, to the nearest month. */
export function paybackMonths(oneOffPrice: number, monthlyPrice: number): number {
  return Math.max(1, Math.round(oneOffPrice / monthlyPrice));
}

export function pricePerDay(priceForAYear: number): number {
  return Math.round(priceForAYear / 365);
}

export function withVat(price: number, vatPercent: number): number {
  return Math.round((price * (100 + vatPercent)) / 100);
}

export function compound(amount: number, yearlyPercent: number, years: number): number {
  return Math.round(amount * (1 + yearlyPercent / 100) ** years);
}
