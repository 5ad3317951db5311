import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { amsterdamClock } from "~/domain/time/amsterdam-time";
import { address, cents, count, figure, moment, origin, toggle, video } from "./values";

function read(schema, written) {
  const result = v.safeParse(schema, written);
  return result.success ? result.output : null;
}

test("a price means the same however it is spelled", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), (amount) => {
      const dutch = (amount / 100).toLocaleString("nl-NL", { minimumFractionDigits: 2 });
      const plain = (amount / 100).toFixed(2);
      for (const spelling of [dutch, `€ ${dutch}`, plain, `€${plain}`, `${plain} euro`]) {
        expect(read(cents, spelling)).toBe(amount);
      }
    }),
  );
});

test.each(["0", "0,00", "-49", "1,000", "1,234.50", "4 9", "49e2", "gratis", ""])(
  "the price %j is refused",
  (written) => expect(read(cents, written)).toBeNull(),
);

test("a figure keeps its sign and decimals", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e7, max: 1e7 }), (hundredths) => {
      const plain = (hundredths / 100).toFixed(2);
      for (const spelling of [plain, `${plain.replace(".", ",").replace("-", "−")} %`]) {
        expect(read(figure, spelling)).toBe(hundredths / 100);
      }
    }),
  );
  expect(read(figure, "0,0")).toBe(0);
});

test("a count takes exactly the whole numbers in its range", () => {
  fc.assert(
    fc.property(fc.integer({ min: -50, max: 3000 }), (number) => {
      const expected = number >= 1 && number <= 2000 ? number : null;
      expect(read(count(1, 2000), number.toLocaleString("nl-NL"))).toBe(expected);
      expect(read(count(1, 2000), `${number},5`)).toBeNull();
    }),
  );
});

test("a moment is Amsterdam time with the day first, unless it names its zone", () => {
  const seconds = fc.integer({ min: 1.7e9, max: 2.2e9 });
  fc.assert(
    fc.property(seconds, (second) => {
      const dayFirst = (clock) => clock.replace(/^(\d+)-(\d+)-(\d+)/, "$3-$2-$1");
      const clock = amsterdamClock(second * 1000);
      const utc = new Date(second * 1000).toISOString();
      expect(amsterdamClock(read(moment, clock))).toBe(clock);
      expect(amsterdamClock(read(moment, dayFirst(clock)))).toBe(clock);
      expect(read(moment, utc)).toBe(second * 1000);
      expect(read(moment, dayFirst(utc))).toBe(second * 1000);
    }),
  );
});

test("a date without a time lasts through that day", () => {
  for (const written of ["1-7-2026", "01/07/2026", "2026/07/01"]) {
    expect(read(moment, written)).toBe(Date.parse("2026-07-01T21:59:59.999Z"));
  }
});

test.each(["31-02-2026", "12-31-2026", "31-12-26", "29-03-2026 02:30", "1-1-2027 25:00", "morgen"])(
  "the moment %j is refused",
  (written) => expect(read(moment, written)).toBeNull(),
);

test("addresses are web addresses, and the site's own has no path", () => {
  expect(read(address, "javascript:alert(1)")).toBeNull();
  expect(read(address, "www.example.nl")).toBeNull();
  expect(read(origin, "https://Example.nl/")).toBe("https://example.nl");
  expect(read(origin, "https://example.nl/shop")).toBeNull();
});

test("a switch reads Dutch and English words", () => {
  expect(["Ja", "off", "constructor"].map((word) => read(toggle, word))).toEqual([
    true,
    false,
    null,
  ]);
});

test("no text makes a parser throw or yield NaN", () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[\d.,:€ TZ%+-]*$/));
  fc.assert(
    fc.property(texts, (written) => {
      for (const schema of [cents, figure, moment, address, origin, toggle]) {
        expect(read(schema, written)).not.toBeNaN();
      }
    }),
  );
});

test("a video on YouTube or Vimeo needs no https:// in front", () => {
  expect(v.parse(video, "youtu.be/abcdefghijk")).toBe("https://youtu.be/abcdefghijk");
  expect(v.is(video, "my video")).toBe(false);
});
