const knownDecimals = new Map<string, number>();

/** Whop also has codes such as USDT, which `Intl` throws on. */
export function isCurrencyCode(currency: string): boolean {
  return /^[a-z]{3}$/i.test(currency);
}

/** How many decimals a currency has: 2 for the euro, 0 for the yen and 3 for the Kuwaiti dinar. */
export function decimalsOf(currency: string): number {
  if (!isCurrencyCode(currency)) return 2;
  const decimals =
    knownDecimals.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions()
      .maximumFractionDigits ??
    2;
  knownDecimals.set(currency, decimals);
  return decimals;
}

/** Amounts are stored in each currency's minor unit: 5950 is $ 59.50, and also ¥ 5,950. */
export function inMajorUnits(minorUnits: number, currency: string): number {
  return minorUnits / 10 ** decimalsOf(currency);
}
