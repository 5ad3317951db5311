import { expect, test } from "vitest";
import { withSections, withText } from "~/dashboard/page-editor/draft/page-draft";
import { originalOf, placeForNew, puckData, renderedParts, rowsFromPuck, rowsOf } from "./rows";

const standard = [{ type: "header" }, { type: "faq", about: "trial" }, { type: "sticky-bar" }];
const kinds = [{ type: "text", initial: { type: "text", shaded: true } }];
const dataOf = (rows) => rows.map(({ data }) => data);

test("sections that went through Puck unchanged store nothing", () => {
  const rows = rowsOf(standard, []);
  const sections = dataOf(rowsFromPuck(puckData(rows), rows, kinds));
  expect(withSections({ headline: "Kop" }, sections, standard)).toStrictEqual({ headline: "Kop" });
});

test("Puck's order is stored without ids, and a new section starts as its kind says", () => {
  const rows = rowsOf(standard, []);
  const [header, faq] = puckData(rows).content;
  const content = [faq, { type: "text", props: { id: "new" } }, header];
  expect(dataOf(rowsFromPuck({ content }, rows, kinds))).toStrictEqual([
    standard[1],
    { type: "text", shaded: true },
    standard[0],
  ]);
});

test("a section keeps its id and its rendering while it is reworded and moved", () => {
  const [one, two] = ["Een", "Twee"].map((text) => withText({ type: "text" }, "heading", text));
  const rows = rowsOf([one, two], []);
  const changed = rowsOf([standard[0], withText(two, "body", "Meer"), one], rows);
  expect(changed.slice(1).map(({ id }) => id)).toEqual([rows[1].id, rows[0].id]);
  const sections = [
    { data: one, html: "1" },
    { data: two, html: "2" },
  ];
  expect(renderedParts(changed, { sections }).map((part) => part?.html)).toEqual([
    undefined,
    "2",
    "1",
  ]);
});

test("the standard wording leaves no trace", () => {
  expect(withText(withText(standard[1], "faq.heading", "Vragen"), "faq.heading")).toStrictEqual(
    standard[1],
  );
});

test("a new section goes between the header and the sticky bar", () => {
  const rows = rowsOf(standard, []);
  expect(placeForNew({ type: "hero", group: "opening" }, rows)).toBe(1);
  expect(placeForNew({ type: "text", group: "content" }, rows)).toBe(2);
});

test("a variant's section finds the page's own, also when it was changed and moved", () => {
  const page = [{ type: "hero" }, { type: "faq", texts: { title: "Vragen" } }];
  const variant = [{ type: "faq", texts: { title: "Anders" } }, { type: "text" }, { type: "hero" }];
  const rows = rowsOf(variant, []);
  expect(rows.map((_, index) => originalOf(index, rows, page))).toEqual([
    page[1],
    undefined,
    page[0],
  ]);
});
