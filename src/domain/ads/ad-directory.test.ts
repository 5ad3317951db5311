import fc from "fast-check";
import { expect, test } from "vitest";
import { adDirectory, namesIn } from "./ad-directory";
import { noTags } from "./identity";

const link = (campaign, campaignId = "", more = {}) => ({
  ...noTags,
  campaign,
  campaignId,
  visitors: 100,
  confirmation: null,
  ...more,
});
const spend = (campaign, campaignId = "", more = {}) =>
  link(campaign, campaignId, { visitors: 0, confirmation: 1, ...more });

/** The name that each sighting is shown under, and the number of rows that they make. */
function shown(...seen) {
  const identities = seen.map((tags) => adDirectory(seen).campaignOf(tags));
  return [
    new Set(identities.map(({ key }) => key)).size,
    ...new Set(identities.map(({ name }) => name)),
  ];
}

test("spellings are one campaign, under the name that its spend has", () => {
  const links = ["herfst_actie", "Herfst  actie", "herfst%20actie"].map((name) => link(name));
  expect(shown(...links)).toEqual([1, "herfst_actie"]);
  expect(shown(...links, spend("Herfst Actie"))).toEqual([1, "Herfst Actie"]);
});

test("an id joins the names before and after a change, also in links without it", () => {
  const seen = [
    link("herfst"),
    link("Herfst", "1"),
    link("Najaar", "1"),
    link("najaar"),
    link("", "1"),
  ];
  expect(shown(...seen)).toEqual([1, "herfst"]);
  expect(shown(...seen, spend("Herfst", "1"), spend("Winter", "1", { confirmation: 2 }))).toEqual([
    1,
    "Winter",
  ]);
  for (const campaign of ["id_1", "HERFST", "najaar"]) {
    expect(seen.filter((tags) => adDirectory(seen).matches(tags, { campaign }))).toEqual(seen);
    expect(namesIn(adDirectory(seen), { campaign }).campaign).toBe("herfst");
  }
});

test("a link that has the id in the place of the name joins that id's spend", () => {
  expect(shown(link("120210"), spend("Herfst", "120210"))).toEqual([1, "Herfst"]);
});

test("two ids with one name stay apart, and a row's key selects that row alone", () => {
  const seen = [link("Herfst"), link("Herfst", "1"), link("Herfst", "2")];
  const directory = adDirectory(seen);
  for (const tags of seen) {
    const filter = { campaign: directory.campaignOf(tags).key };
    expect(seen.filter((one) => directory.matches(one, filter))).toEqual([tags]);
  }
  expect(seen.filter((one) => directory.matches(one, { campaign: "herfst" }))).toEqual(seen);
});

test("the spend of ads that share a name stays with the links that give only that name", () => {
  const seen = [
    link("herfst", "", { ad: "video" }),
    ...["7", "8"].map((adId) => spend("Herfst", "1", { ad: "Video", adId })),
  ];
  expect(new Set(seen.map((tags) => adDirectory(seen).adOf(tags).key)).size).toBe(1);
});

test("ads of the same name in two campaigns keep their own ids", () => {
  const seen = [
    link("a", "", { ad: "video", adId: "7" }),
    link("b", "", { ad: "video", adId: "8" }),
  ];
  const unnumbered = seen.map((tags) => adDirectory(seen).adOf({ ...tags, adId: "" }).key);
  expect(unnumbered).toEqual(["id_7", "id_8"]);
});

test("made-up links neither rename, merge nor split the campaigns that exist", () => {
  const real = [
    link("Herfst"),
    link("Herfst", "1"),
    link("Kerst", "2"),
    link("Zomer"),
    link("Lente"),
  ];
  const madeUp = fc.tuple(
    fc.constantFrom("", "herfst", "kerst", "zomer", "lente", "Junk", "id_1", "1"),
    fc.constantFrom("", "1", "2", "9", "zomer"),
  );
  fc.assert(
    fc.property(fc.array(madeUp, { maxLength: 8 }), (pairs) => {
      const directory = adDirectory([
        ...real,
        ...pairs.map(([name, id]) => link(name, id, { visitors: 1 })),
      ]);
      const identities = real.map((tags) => directory.campaignOf(tags));
      expect(identities.map(({ name }) => name)).toEqual(real.map(({ campaign }) => campaign));
      expect(new Set(identities.map(({ key }) => key)).size).toBe(4);
    }),
    { numRuns: 300 },
  );
});

test("an invisible character in a pasted name makes no other campaign", () => {
  expect(shown(link("herfst"), link("herfst\u200b"), link("\u202aherfst"))).toEqual([1, "herfst"]);
});
