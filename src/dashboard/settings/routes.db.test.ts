import { expect, test, vi } from "vitest";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { notesOf, settingsForm } from "../../../tests/support/settings-form";
import { sectionIds } from "./section-icons";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

async function settingsDashboard(file = {}, variables = {}) {
  const dashboard = await testDashboard(file, variables);
  const screen = (name: string) => dashboard.open(`/admin/settings/${name}`);
  const form = async (name: string) => settingsForm(await screen(name));
  return {
    ...dashboard,
    screen,
    form,
    save: async (name: string, typed = {}) => dashboard.press(await form(name), typed),
    draft: async () => (await dashboard.content.read("settings")).draft,
  };
}

const monthly = "markets.nl.plans.monthly";

test("saving every screen untouched writes no example and no default", async () => {
  const { save, draft } = await settingsDashboard();
  for (const name of [...sectionIds, "plans?market=en"]) {
    expect((await save(name === "texts" ? "texts?q=privacy" : name)).status, name).toBe(303);
  }
  expect(await draft()).toBeUndefined();
});

test("values are kept as typed, and a wrong one stays in its field with its mistake", async () => {
  const { save, draft, open, site } = await settingsDashboard();
  const { to } = await save("plans", {
    [`${monthly}.price`]: " € 49,95 ",
    [`${monthly}.endsAt`]: "31-02-2027",
  });
  expect((await draft()).markets.nl.plans).toEqual({
    monthly: { price: "€ 49,95", endsAt: "31-02-2027" },
  });
  const html = await open(to);
  expect(html).toMatch(/<input[^>]*autofocus[^>]*aria-invalid="true"[^>]*value="31-02-2027"/);
  expect(notesOf(html, `${monthly}.endsAt`)).toContain("Enter a real date with the day first");
  expect(html).toMatch(/2 changes.*1 mistake/);
  expect(site().settings.markets.nl.plans.monthly.price).toBe(4900);
});

test("a switch or a choice that is put back to its default writes nothing", async () => {
  const { save, screen, draft } = await settingsDashboard();
  await save("plans", { "markets.nl.enabled": "false", "markets.nl.vat": "excluded" });
  const html = await screen("plans");
  expect(html).toMatch(/<input[^>]*type="checkbox"[^>]*name="markets.nl.enabled" value=""/);
  expect(html).toContain('<option value="">Including VAT');
  await save("plans", { "markets.nl.enabled": "", "markets.nl.vat": "" });
  expect(await draft()).toBeUndefined();
});

test.each([
  ["keep", "Tweede B.V."],
  ["drop", "Eerste B.V."],
])("a conflict shows both values until the operator chooses to %s theirs", async (choice, name) => {
  const { form, press, draft } = await settingsDashboard();
  const [first, second] = [await form("company"), await form("company")];
  await press(first, { "company.name": "Eerste B.V.", "company.vatNumber": "NL1" });
  const refused = await press(second, {
    "company.name": "Tweede B.V.",
    "company.address": "Laan 2",
  });
  expect(refused.status).toBe(409);
  expect(notesOf(refused.html, "company.name")).toMatch(/Tweede B\.V\..*Eerste B\.V\./);
  expect((await press(settingsForm(refused.html))).status).toBe(409);

  await press(settingsForm(refused.html), { [choice]: "company.name" });
  expect((await draft()).company).toEqual({ name, vatNumber: "NL1", address: "Laan 2" });
});

test("entries that several people add at the same moment are all kept", async () => {
  const { form, press, draft } = await settingsDashboard();
  const blank = await form("testimonials");
  const names = ["Anna", "Bram", "Cas", "Demi"];
  await Promise.all(names.map((name) => press(blank, { "testimonials.0.name": name })));
  expect((await draft()).testimonials.map(({ name }) => name).sort()).toEqual(names);
});

test("a half-filled entry is kept, says what it lacks, and can be removed", async () => {
  const { save, open, press, draft } = await settingsDashboard();
  const { to } = await save("trades", {
    "trades.0.politician": "Een senator",
    add: "trades.*.politician",
  });
  const html = await open(to);
  expect(notesOf(html, "trades.0.stock.ticker")).toContain("This still has to be filled in.");
  expect(notesOf(html, "trades.0.transaction.description")).not.toContain("filled in");
  await press(settingsForm(html), { "trades.1.stock.ticker": "EXMP", remove: "trades.0" });
  expect((await draft()).trades).toEqual([{ stock: { ticker: "EXMP" } }]);
});

test("an entry that someone else has just added to is not removed", async () => {
  const { save, form, press, draft } = await settingsDashboard();
  await save("testimonials", { "testimonials.0.name": "Anna", "testimonials.0.quote": "Goed" });
  const stale = await form("testimonials");
  await save("testimonials", { "testimonials.0.detail": "Gent" });
  expect((await press(stale, { remove: "testimonials.0" })).html).toContain("Not removed");
  expect((await draft()).testimonials).toEqual([{ name: "Anna", quote: "Goed", detail: "Gent" }]);
});

test("a long list shows its latest entries, and a save leaves the others alone", async () => {
  const { content, screen, save, draft } = await settingsDashboard();
  const testimonials = Array.from({ length: 25 }, (_, at) => ({
    name: `Lid ${at}`,
    quote: "Goed",
  }));
  await content.save("settings", [{ key: ["testimonials"], to: testimonials }]);
  expect(await screen("testimonials")).toContain("Show the 5 earlier ones too");
  expect(await screen("testimonials?field=testimonials.2.name")).toContain('value="Lid 2"');
  await save("testimonials", { "testimonials.24.quote": "Beter" });
  expect((await draft()).testimonials).toEqual(
    testimonials.with(24, { name: "Lid 24", quote: "Beter" }),
  );
});

test("what the file sets is shown with its reason, and is no part of the form", async () => {
  const destinations = [{ name: "crm", url: "https://hooks.test/a-long-key" }];
  const { screen, form } = await settingsDashboard(
    { company: { name: "Vast B.V." }, destinations },
    { WEBHOOK_SECRET: "hush-hush" },
  );
  const company = await screen("company");
  expect(company).toContain('value="Vast B.V."');
  expect(notesOf(company, "company.name")).toContain("This is set in funnel.yaml");
  expect(Object.keys((await form("company")).fields)).not.toContain("company.name");

  const html = await screen("destinations");
  expect(html).toContain("https://hooks.test/…");
  expect(html).toMatch(/>WEBHOOK_SECRET<\/code><\/span><span[^>]*>Set</);
  expect(html).not.toMatch(/a-long-key|hush-hush/);
});

test("a destination's name must be its own, and its flows are ticked one by one", async () => {
  const { save, open, draft } = await settingsDashboard();
  const url = "https://hooks.test/a";
  await save("destinations", {
    "destinations.0.name": "crm",
    "destinations.0.url": url,
    "destinations.0.flows.join": "true",
  });
  const { to } = await save("destinations?field=destinations.1.name", {
    "destinations.1.name": "crm",
  });
  expect((await draft()).destinations[0]).toEqual({ name: "crm", url, flows: ["join"] });
  expect(notesOf(await open(to), "destinations.1.name")).toContain("already in use");
});

test("a plan is added under its name, refused with its cause, and removed", async () => {
  const { screen, press, save, draft } = await settingsDashboard();
  const add = async (typed) =>
    press(formIn(await screen("plans/new?market=de"), "/admin/settings/plans/new"), typed);
  const plan = { name: "Jährlich <b>", interval: "year", price: "399" };
  const refused = await add({ ...plan, price: "veel" });
  expect(refused.html).toMatch(/value="veel".*Enter a price above zero/);
  expect((await add({ ...plan, id: "montly" })).html).toContain("Did you mean monthly?");
  expect(await draft()).toBeUndefined();

  expect((await add(plan)).to).toContain("market=de&field=markets.de.plans.jahrlich-b.checkout");
  expect((await draft()).markets.de.plans).toEqual({ "jahrlich-b": plan });
  expect(await screen("plans?market=de")).toContain("Jährlich &lt;b&gt;</h2>");
  expect((await add(plan)).html).toContain("already has a plan with the code jahrlich-b");
  await save("plans?market=de", { remove: "markets.de.plans.jahrlich-b" });
  expect(await draft()).toBeUndefined();
});

test("a text is found as a visitor reads it, replaced, and put back", async () => {
  const { screen, save, open, draft } = await settingsDashboard();
  const [search, name] = [
    "texts?q=start+voor+49+per+maand&language=nl",
    "texts.nl.plan-picker.picker.monthlyButton",
  ];
  const { to } = await save(search, { [name]: "Doe mee voor {prijs}" });
  expect(notesOf(await open(to), name)).toContain("{prijs}");
  const typedOut = await save("texts", { [name]: "Doe mee voor € 39" });
  expect(notesOf(await open(typedOut.to), name)).toContain("looks like a typed-out price");
  await save("texts", { [name]: "Doe mee voor {monthly}" });
  expect((await draft()).texts).toEqual({
    [name.slice("texts.".length)]: "Doe mee voor {monthly}",
  });
  expect(await screen("texts?language=en")).toContain("not replaced any text yet");
  await save("texts", { remove: name });
  expect(await draft()).toBeUndefined();
});

test("a page is switched off in the draft alone", async () => {
  const { save, content, site } = await settingsDashboard();
  await save("pages", { "pagesOff./vsl": "true" });
  expect((await content.draftSite("settings")).site.find("/vsl")).toBeUndefined();
  expect(site().find("/vsl")).toBeDefined();
});
