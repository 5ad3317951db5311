import { planIds } from "~/domain/catalogue/plans";
import { languages } from "~/domain/text/language";

type Written = Record<string, unknown>;

function isGroup(value: unknown): value is Written {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merge(base: Written, overrides: Written): Written {
  const merged = Object.entries(overrides).map(([key, value]) => {
    const earlier = base[key];
    return [key, isGroup(earlier) && isGroup(value) ? merge(earlier, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function linkedPlans(market: string): Written {
  const links = planIds.map((plan) => {
    const checkout = `https://pay.test/${market}/${plan}`;
    return [plan, { checkout, nextCheckout: `${checkout}/next` }];
  });
  return { plans: Object.fromEntries(links) };
}

/** Settings that pass the launch check. Only the quiz has a source: it cannot go live without. */
export function liveSettings(overrides: Written = {}): Written {
  const base = {
    mode: "live",
    publicUrl: "https://www.wolf.test",
    company: {
      name: "Wolf Test B.V.",
      address: "Teststraat 12, 1234 AB Teststad",
      registration: "12345678",
      vatNumber: "NL123456789B01",
      representative: "T. Tester",
      supportEmail: "help@wolf.test",
    },
    challenge: { source: "Testregister van transacties" },
    markets: Object.fromEntries(languages.map((market) => [market, linkedPlans(market)])),
  };
  return merge(base, overrides);
}
