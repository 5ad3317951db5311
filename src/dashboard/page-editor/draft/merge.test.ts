import fc from "fast-check";
import { expect, test } from "vitest";
import { mergePages } from "./merge";
import { moved, withSections, withText } from "./page-draft";

const [hero, faq, video] = [{ type: "hero" }, { type: "faq" }, { type: "video" }];
const standard = [hero, faq, video];
const says = (section, text, key = "body") => withText(section, key, text);

function merge(base, mine, theirs, side = "mine") {
  const conflicts = [];
  const merged = mergePages({ base, mine, theirs }, standard, (conflict) => {
    conflicts.push(conflict);
    return side;
  });
  return { merged, conflicts };
}

test("different settings merge, and leave the sections standard", () => {
  expect(merge({ title: "Oud" }, { title: "Oud", headline: "Kop" }, {})).toEqual({
    merged: { headline: "Kop" },
    conflicts: [],
  });
});

test("two first changes to the standard sections merge, down to single texts", () => {
  const mine = { sections: [says(hero, "Mijn"), faq, video] };
  const theirs = { sections: [says(hero, "Hun", "intro"), says(faq, "Vraag"), video] };
  expect(merge({}, mine, theirs)).toEqual({
    merged: {
      sections: [{ ...hero, texts: { body: "Mijn", intro: "Hun" } }, says(faq, "Vraag"), video],
    },
    conflicts: [],
  });
});

test("a text follows its section while someone else moves, adds and removes", () => {
  const theirs = { sections: [faq, { type: "stats" }, hero] };
  const { merged, conflicts } = merge({}, { sections: [says(hero, "Mijn"), faq, video] }, theirs);
  expect(merged.sections).toEqual([faq, { type: "stats" }, says(hero, "Mijn")]);
  expect(conflicts).toEqual([]);
});

test("of two sections of one type, the right one gets the change", () => {
  const [first, second] = [says(faq, "Een"), says(faq, "Twee")];
  const changed = says(second, "Kop", "heading");
  const { merged } = merge(
    { sections: [first, second] },
    { sections: [first, changed] },
    { sections: [second] },
  );
  expect(merged.sections).toEqual([changed]);
});

test.each([
  [
    "one text",
    [says(hero, "A"), faq, video],
    [says(hero, "B"), faq, video],
    ["hero#0", "texts", "body"],
  ],
  ["a removed section", [says(hero, "A"), faq, video], [faq, video], ["hero#0"]],
  ["the order", [faq, hero, video], [hero, video, faq], []],
])("a clash over %s is left to the operator", (_, mine, theirs, key) => {
  for (const [side, sections] of Object.entries({ mine, theirs })) {
    const { merged, conflicts } = merge({}, { sections: mine }, { sections: theirs }, side);
    expect(conflicts.map((conflict) => conflict.key)).toEqual([["sections", ...key]]);
    expect(merged).toEqual({ sections });
  }
});

test("fields that each has added are both kept, and the same one once", () => {
  const [phone, city, age] = ["phone", "city", "age"].map((name) => ({ name, label: name }));
  const { merged } = merge({}, { fields: [phone, city] }, { fields: [phone, age] });
  expect(merged.fields).toEqual([phone, city, age]);
});

test("whatever one has rearranged, every text of the other is kept or asked about", () => {
  const place = fc.nat(2);
  const rearranged = fc
    .array(fc.tuple(fc.constantFrom("move", "remove", "add"), place, place))
    .map((steps) =>
      steps.reduce((list, [act, from, to]) => {
        if (act === "add")
          return list.toSpliced(from, 0, says(faq, `Nieuw ${list.length}`, "title"));
        return act === "move" ? moved(list, from, to) : list.toSpliced(from, 1);
      }, standard),
    );
  fc.assert(
    fc.property(rearranged, place, (sections, index) => {
      const mine = { sections: standard.with(index, says(standard[index], "Mijn")) };
      const theirs = withSections({}, sections, standard);
      const { merged, conflicts } = merge({}, mine, theirs);
      expect(merged.sections.filter(({ texts }) => texts?.body === "Mijn")).toHaveLength(1);
      expect(merged.sections).toHaveLength(sections.length + conflicts.length);
    }),
    { seed: 1 },
  );
});
