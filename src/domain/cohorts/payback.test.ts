import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "~/domain/time/calendar";
import { sumCents } from "./cohort";
import { paybackCurve, paybackDay } from "./payback";

const on = (day, cents) => ({ day: addDays("2026-07-01", day - 1), cents });

test("a refund undoes the payback until the next payment", () => {
  const payments = [on(20, 50), on(3, 60), on(5, 40), on(9, -10)];
  expect(paybackDay(payments.slice(1, 3), 100)).toBe("2026-07-05");
  expect(paybackDay(payments.slice(1), 100)).toBeNull();
  expect(paybackDay(payments, 100)).toBe("2026-07-20");
});

test("the curve ends at the totals, and stays over the spend from the payback day on", () => {
  const amounts = (min) =>
    fc.array(fc.tuple(fc.integer({ min: 1, max: 31 }), fc.integer({ min, max: 100 })), {
      minLength: 1,
    });
  fc.assert(
    fc.property(amounts(-40), amounts(1), (paid, spent) => {
      const [payments, spend] = [paid, spent].map((list) => list.map((one) => on(...one)));
      const curve = paybackCurve(payments, spend, "2026-07-31");
      const cost = sumCents(spend);
      expect(curve.at(-1)).toMatchObject({ paid: sumCents(payments), spend: cost });
      const lastShort = curve.findLastIndex((point) => point.paid < cost);
      expect(paybackDay(payments, cost)).toBe(curve[lastShort + 1]?.day ?? null);
    }),
  );
});
