import { expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { optInWording } from "./texts";

it("stores a replaced opt-in as the visitor read it", () => {
  const texts = { "en.lead-form.optIn": "{company} may email me about {product} at {monthly}" };
  const settings = settingsFrom({ texts, company: { name: "Test Ltd" }, brand: { name: "Dome" } });
  expect(optInWording("en", settings)).toBe("Test Ltd may email me about Dome at €59");
});
