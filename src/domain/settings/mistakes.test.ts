import * as v from "valibot";
import { expect, test } from "vitest";
import { expecting, mistakeOf } from "./mistakes";
import { settingsSchema } from "./schema";

function mistakesIn(written, schema = settingsSchema) {
  return v.safeParse(schema, written).issues.map(mistakeOf);
}

test("a wrong value has its key and a whole sentence in both languages", () => {
  expect(mistakesIn({ challenge: { prize: "gratis" } })).toEqual([
    {
      key: ["challenge", "prize"],
      problem: {
        nl: "Vul een bedrag boven nul in, zoals 49 of 49,95.",
        en: "Enter a price above zero, such as 49 or 49,95.",
      },
    },
  ]);
});

test("a half-filled entry of a list names what it lacks", () => {
  const [{ key, problem }] = mistakesIn({ testimonials: [{ quote: "Goed" }] });
  expect(key).toEqual(["testimonials", "0", "name"]);
  expect(problem.nl).toBe("Dit moet nog worden ingevuld.");
});

test("an unknown key and a wrong shape are told apart", () => {
  const problems = mistakesIn({ company: "ja", trades: "nee", kleur: "rood" });
  expect(problems.map(({ problem }) => problem.en)).toEqual([
    "A group of settings belongs here.",
    "A list belongs here.",
    "There is no such setting.",
  ]);
});

test("a check words its own mistake, and keeps the file's message", () => {
  const message = expecting({ expected: "an even number", nl: "Vul een even getal in." });
  const even = v.pipe(
    v.number(),
    v.check((number) => number % 2 === 0, message),
  );
  expect(v.safeParse(even, 3).issues[0].message).toBe("an even number");
  expect(mistakesIn(3, even)[0].problem).toEqual({
    nl: "Vul een even getal in.",
    en: "Enter an even number.",
  });
});
