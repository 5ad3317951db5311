import { expect, test } from "vitest";
import { testContent } from "../../../../tests/support/content";
import { testStorage } from "../../../../tests/support/storage";

const yearly = { markets: { nl: { plans: { yearly: { interval: "year", price: "399" } } } } };

test("a draft and a publish make no other page again, except one that follows from it", async () => {
  const { content, layers, publish } = testContent(await testStorage());
  await publish("page:/ander", { from: "/", sections: [{ type: "hero" }, { type: "benefits" }] });
  await publish("page:/zomer", { from: "/capture", headline: "Zomer" });
  await publish("page:/kopie", { from: "/zomer" });
  const other = layers.current().find("/ander");
  expect(other).toBeDefined();

  const { site } = await content.draftSite("page:/zomer", { from: "/capture", headline: "Zon" });
  expect(site.find("/ander")).toBe(other);
  expect(site.find("/kopie").headline).toBe("Zon");

  await publish("settings", { brand: { name: "De Vos" } });
  expect(layers.current().find("/ander")).toBe(other);
  expect(layers.current().find("/kopie").headline).toBe("Zomer");
});

test("a page that did not change still follows the plans", async () => {
  const { content, layers, publish } = testContent(await testStorage());
  await publish("page:/prijzen", { from: "/" });
  await publish("settings", yearly);
  expect(layers.current().find("/prijzen").sells).toContain("yearly");

  const published = await publish("page:/jaar", { from: "/capture", headline: "Voor {yearly}" });
  expect(published.status).toBe("published");
  for (const name of ["De Vos", "De Das"]) {
    const { site, mistakes } = await content.draftSite("settings", { brand: { name } });
    expect(mistakes.map(({ key }) => key)).toEqual([["pages", "/jaar", "headline"]]);
    expect(site.find("/prijzen").sells).not.toContain("yearly");
  }
});
