import fc from "fast-check";
import { expect, test } from "vitest";
import { editsIn } from "./edits";
import { mergeEdits } from "./merge-edits";

/** Merges fields that are given as what they were, what they are, and what was last sent. */
function merge(draft, fields: Record<string, string[]>) {
  const sent = Object.entries(fields).flatMap(([name, [was, is, earlier]]) => [
    [name, is],
    [`was:${name}`, was],
    [`sent:${name}`, earlier],
  ]);
  return mergeEdits(draft, editsIn(Object.fromEntries(sent)));
}

/** The fields of a form that showed these testimonials, with some of them changed. */
function formOf(shown, changed: Record<string, string>) {
  const fields = shown.flatMap((entry, at) =>
    ["quote", "name", "detail"].map((field) => {
      const was = entry[field] ?? "";
      return [`testimonials.${at}.${field}`, [was, changed[`${at}.${field}`] ?? was]];
    }),
  );
  return Object.fromEntries(fields);
}

const [anna, bram, cas] = ["Anna", "Bram", "Cas"].map((name) => ({ name, quote: `Van ${name}` }));

test("what someone else changed stays, unless this form changed it too", () => {
  const draft = { company: { name: "Zij", address: "Hun straat" } };
  const { tree, conflicts } = merge(draft, {
    "company.name": ["", "Wij"],
    "company.address": ["", ""],
    "company.vatNumber": ["", " NL1 "],
  });
  expect(tree).toEqual({ company: { name: "Zij", address: "Hun straat", vatNumber: "NL1" } });
  expect([...conflicts]).toEqual([["company.name", "Zij"]]);
});

test("a save whose answer was lost is no conflict with the next", () => {
  const { tree } = merge({ brand: { name: "Vo" } }, { "brand.name": ["", "Vos", "Vo"] });
  expect(tree).toEqual({ brand: { name: "Vos" } });
  const fields = { "testimonials.0.quote": ["", "Goed", "Go"], "testimonials.0.name": ["", ""] };
  expect(merge({ testimonials: [{ quote: "Go" }] }, fields).tree.testimonials).toEqual([
    { quote: "Goed" },
  ]);
});

test("an edit follows its entry when an earlier one was removed", () => {
  const { tree, moves } = merge(
    { testimonials: [bram, cas] },
    formOf([anna, bram, cas], { "1.detail": "Gent" }),
  );
  expect(tree.testimonials).toEqual([{ ...bram, detail: "Gent" }, cas]);
  expect(moves.get("testimonials.1")).toBe("testimonials.0");
});

test("an entry that was removed elsewhere comes back only if it was edited here", () => {
  const { tree } = merge(
    { testimonials: [cas] },
    formOf([anna, bram, cas], { "0.quote": "Nieuw" }),
  );
  expect(tree.testimonials).toEqual([cas, { name: "Anna", quote: "Nieuw" }]);
});

test("two people switch off different pages", () => {
  const fields = {
    "pagesOff./vsl": ["", "true"],
    "pagesOff./fb2": ["", ""],
    "pagesOff./de": ["true", ""],
  };
  expect(merge({ pagesOff: ["/de", "/fb2"] }, fields).tree).toEqual({ pagesOff: ["/fb2", "/vsl"] });
});

test("a form cannot write the mode, a page or a key that has no field", () => {
  const names = ["mode", "pages./x.headline", "tracking.meta.apiUrl", "__proto__.x"];
  expect(merge({}, Object.fromEntries(names.map((name) => [name, ["", "live"]]))).tree).toEqual({});
});

test("of two people editing one list, each typed value is saved or reported", () => {
  const shown = [anna, bram, cas, {}];
  const places = [0, 1, 2, 3].flatMap((at) =>
    ["quote", "name", "detail"].map((field) => `${at}.${field}`),
  );
  const typing = (who: string) =>
    fc
      .subarray(places)
      .map((chosen) => Object.fromEntries(chosen.map((at) => [at, `${who} ${at}`])));
  fc.assert(
    fc.property(typing("one"), typing("other"), (one, other) => {
      const first = merge({ testimonials: [anna, bram, cas] }, formOf(shown, one));
      const { tree, conflicts } = merge(first.tree, formOf(shown, other));
      const saved = tree.testimonials.flatMap(Object.values);
      expect(saved).toEqual(expect.arrayContaining(Object.values(one)));
      for (const [at, value] of Object.entries(other)) {
        expect(saved.includes(value)).toBe(!conflicts.has(`testimonials.${at}`));
      }
    }),
  );
});
