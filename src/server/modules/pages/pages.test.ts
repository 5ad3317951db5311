import { afterEach, expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { createPages } from "./pages";

const siteFrom = (written) => resolveSite(settingsFrom(written));
const page = siteFrom({}).find("/capture");
afterEach(() => vi.useRealTimers());

function setUp(written = {}) {
  const state = { site: siteFrom(written) };
  const render = vi.fn(async ({ site: { settings } }) => ({
    status: 200,
    headers: { "Content-Type": "text/html" },
    body: Buffer.from(settings.brand.name),
  }));
  const counts = { entries: 0 };
  const pages = createPages({
    render,
    site: () => state.site,
    counts: () => counts,
    origin: () => "http://own",
  });
  return { state, render, pages };
}

test("concurrent first requests render once", async () => {
  const { pages, render } = setUp();
  await Promise.all([pages.cached(page), pages.cached(page)]);
  await pages.cached(page);
  expect(render).toHaveBeenCalledOnce();
});

test("new settings turn the pages over", async () => {
  const { pages, state } = setUp();
  const before = await pages.cached(page);
  state.site = siteFrom({ brand: { name: "Vos" }, pagesOff: ["/join"] });
  const after = await pages.cached(page);
  expect(String(after.identity.bytes)).toBe("Vos");
  expect(after.tag).not.toBe(before.tag);
  expect(state.site.find("/join")).toBeUndefined();
});

test("a deadline turns the pages over, once", async () => {
  const deadline = Date.parse("2030-01-01T12:00:00Z");
  vi.setSystemTime(deadline - 1);
  const { pages, render } = setUp({
    mode: "live",
    markets: { nl: { plans: { monthly: { endsAt: "2030-01-01T12:00:00Z" } } } },
  });
  for (const time of [deadline - 1, deadline, deadline + 1]) {
    vi.setSystemTime(time);
    await pages.cached(page);
  }
  expect(render.mock.calls.map(([{ now }]) => now)).toEqual([deadline - 1, deadline]);
});

test("neither an error screen nor a crash is kept", async () => {
  const { pages, render } = setUp();
  render.mockResolvedValueOnce({ status: 500, headers: {}, body: Buffer.from("Sorry") });
  render.mockRejectedValueOnce(new Error("crash"));
  expect((await pages.cached(page)).status).toBe(500);
  await expect(pages.cached(page)).rejects.toThrow("crash");
  expect((await pages.cached(page)).status).toBe(200);
});
