// Stored amounts depend on these, so they do not come from `Intl`, whose list changes with Node.
const withoutDecimals = "BIF CLP DJF GNF ISK JPY KMF KRW MGA PYG RWF UGX VND VUV XAF XOF XPF".split(
  " ",
);
const withThreeDecimals = "BHD JOD KWD OMR TND".split(" ");

/** Whop also has codes such as USDT, which `Intl` throws on. */
export function isCurrencyCode(currency: string): boolean {
  return /^[a-z]{3}$/i.test(currency);
}

/** How many decimals a currency has: 2 for the euro, 0 for the yen and 3 for the Kuwaiti dinar. */
export function decimalsOf(currency: string): number {
  const code = currency.toUpperCase();
  if (withoutDecimals.includes(code)) return 0;
  return withThreeDecimals.includes(code) ? 3 : 2;
}

/** Amounts are stored in each currency's minor unit: 5950 is $ 59.50, and also ¥ 5,950. */
export function inMajorUnits(minorUnits: number, currency: string): number {
  return minorUnits / 10 ** decimalsOf(currency);
}
