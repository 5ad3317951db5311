import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { postLead } from "../support/http-client";
import {
  download,
  expectRows,
  expectStats,
  expectTotals,
  field,
  link,
  openSignedIn,
  openTab,
  panel,
  press,
  test,
} from "./dashboard";
import { person, videoAd, visit } from "./dashboard-history";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const naming = (email) => ({ enableFriends: true, friend1Name: "Vriend", friend1Email: email });

test("one person is exported and erased entirely, and the revenue stays", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  const [email, goals] = ["anna@example.com", "Een boot kopen"];
  await visit(site, {
    page: "/welcome",
    ad: videoAd,
    lead: person("Anna Jansen"),
    answers: { goals },
    pays: 100,
    refunded: 30,
  });
  await visit(site, { page: "/challenge", lead: person("Bram Visser", naming(email)) });
  async function textAt(path: string) {
    const reply = await page.request.get(site.url + path);
    expect(reply.status()).toBe(200);
    return reply.text();
  }
  const mentions = [
    "/admin/deliveries",
    "/admin/leads/export",
    "/admin/leads/person/export?email=bram@example.com",
  ];

  await openSignedIn(page, site, "/admin/leads");
  for (const path of mentions) expect(await textAt(path), path).toContain(email);
  await field(page, "Email address").fill("Anna@Example.com");
  await press(page, "Open");
  await expect(panel(page, "History")).toContainText("Named as a friend by an entrant");
  const record = JSON.parse(await download(page, "Export everything"));
  expect(record).toMatchObject({
    email,
    submissions: [{ name: "Anna Jansen" }],
    answers: { goals },
    namedAsFriend: [{ name: "Vriend" }],
  });
  expect(record.payments.map(({ cents }) => cents).sort()).toEqual([10_000, 3000]);

  await field(page, "I know that this cannot be undone").check();
  await press(page, "Erase for good");
  await expect(page.getByRole("status")).toContainText("are erased");
  await expect(page.getByRole("rowheader")).toHaveText([/bram@/]);
  for (const path of mentions)
    expect(await textAt(path), path).not.toMatch(/anna@|Jansen|Een boot/i);
  await openTab(page, "Overview");
  await expectTotals(page, { Visitors: 2, Leads: 2, Sales: 1, Revenue: "€70" });
  await expectRows(panel(page, "The ads that earn most"), ["winter › video-a | 1 | 1 | €70"]);
});

test("a past month's draw weighs the referrals, and its record can be recomputed", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  const enter = async (name, more?) =>
    (await visit(site, { page: "/challenge", lead: person(name, more) })).shareCode;
  const anna = await enter("Anna Jansen", naming("bram@example.com"));
  const bram = await enter("Bram Visser");
  const cas = await enter("Cas Bakker", { referredBy: anna });
  const entrants = Object.entries({ anna: [anna, 3], bram: [bram, 1], cas: [cas, 1] }).map(
    ([name, [code, tickets]]) => ({ name, tickets, pseudonym: sha256(code).slice(0, 16) }),
  );

  await openSignedIn(page, site, "/admin/challenge");
  await expect(panel(page, "Draw")).toContainText("This round is still running.");
  await expectStats(panel(page, "Entrants"), { Entrants: 3, Referrals: 2, Tickets: 5 });
  await expectRows(
    panel(page, "Entrants"),
    expect.arrayContaining([
      expect.stringMatching(/^Anna .* \| 2 \| 3 \| $/),
      expect.stringMatching(/^Bram .* \| 0 \| 1 \| Named by anna@example.com$/),
      expect.stringMatching(/^Cas .* \| 0 \| 1 \| Through the link of anna@example.com$/),
    ]),
  );

  site.moveTo("2027-01-01T00:30+01:00");
  await openSignedIn(page, site, "/admin/challenge");
  await link(page, "December 2026").click();
  await press(page, "Draw the winner");
  await page.getByText("Check it yourself").click();
  const text = await download(page, "Download the record");
  expect(text).not.toContain("@");

  const { seed, ...record } = JSON.parse(text);
  entrants.sort((one, other) => (one.pseudonym < other.pseudonym ? -1 : 1));
  const list = entrants.map(({ pseudonym, tickets }) => `${pseudonym} ${tickets}\n`).join("");
  const index = Number(BigInt(`0x${sha256(`${seed} ${sha256(list)}`)}`) % 5n);
  const winner = entrants.flatMap((entrant) => Array(entrant.tickets).fill(entrant))[index];
  expect(record).toMatchObject({
    round: "2026-12",
    list,
    winningTicket: index + 1,
    winner: winner.pseudonym,
  });
  const draws = panel(page, "Draw").getByRole("article");
  await expect(draws).toContainText(
    new RegExp(`Verified.*${winner.name}@.*Ticket ${index + 1} of 5`),
  );

  await page.getByText("No reply from the winner?").click();
  await field(page, "Reason").fill("No reply in two weeks");
  await press(page, "Draw again");
  await expect(draws).toContainText([
    new RegExp(`of ${5 - winner.tickets},.*No reply in two weeks`),
    new RegExp(`Drawn earlier.*${winner.name}@`),
  ]);
  await expect(draws.first()).not.toContainText(`${winner.name}@`);
});

test("a crowd of entrants is struck after a confirmation, and a consent is withdrawn", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  const enter = (n) =>
    postLead(site.url, { page: "/challenge", ...person(`Joe${n} Proef`), optIn: true });
  for (const n of [1, 2, 3, 4, 5]) await enter(n);

  await openSignedIn(page, site, "/admin/challenge");
  await link(panel(page, "Many entrants from one network"), "Review").click();
  await enter(6);
  await press(page, "Yes, strike 5");
  await expect(page.getByRole("alert")).toContainText("nobody was struck");
  await press(page, "Yes, strike 6");
  await expect(page.getByRole("status")).toContainText("Struck from this round: 6");
  await expectStats(page, { Entrants: 0 });
  await press(page, "Reinstate");
  await expectStats(page, { Entrants: 6 });

  await page.getByRole("link", { name: /Joe1 Proef/ }).click();
  await expect(panel(page, "Consent")).toContainText("Given on");
  await press(page, "Withdraw consent");
  await expect(panel(page, "Consent")).toContainText("Withdrawn on");
  const record = JSON.parse(await download(page, "Export everything"));
  expect(record.optIn).toBeNull();
});
