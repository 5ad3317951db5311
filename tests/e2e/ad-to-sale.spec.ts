import { once } from "node:events";
import { createServer } from "node:http";
import { hash, startAdPlatforms } from "../support/ad-platforms";
import { openDatabaseFile } from "../support/database-file";
import { paidSession, paymentSecrets, postStripe, revenueOf } from "../support/payment-events";
import { expect, hydrated, open, test } from "./fixtures";
import { button } from "./flow-steps";
import { submitLead } from "./lead-form";
import { tracked, visitorAgent, watchPixels } from "./pixels";

test.use({ userAgent: visitorAgent });

/** Stands in for a Payment Link: it drops values as Stripe does, and paying sends a signed event. */
async function startCheckout(funnelUrl: () => string) {
  const opened: Record<string, string>[] = [];
  const server = createServer(async (request, response) => {
    const query = Object.fromEntries(new URL(request.url, "http://localhost").searchParams);
    if (request.method === "GET") {
      if (request.url.startsWith("/pay")) opened.push(query);
      return response
        .setHeader("content-type", "text/html")
        .end("<form method=post><button>Betaal</button></form>");
    }
    const client_reference_id = /^[\w-]{1,200}$/.test(query.client_reference_id)
      ? query.client_reference_id
      : null;
    const event = paidSession({
      client_reference_id,
      amount_total: 4900,
      customer_details: { email: "bank@example.com" },
    });
    await postStripe(funnelUrl(), event);
    await postStripe(funnelUrl(), event);
    response.writeHead(303, { location: `${funnelUrl()}/bedankt` }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    opened,
    url: `http://localhost:${server.address().port}/pay`,
    close: () => server.close().closeAllConnections(),
  };
}

for (const choice of ["Accepteren", "Weigeren"]) {
  test(`from an ad to a sale, after "${choice}"`, async ({
    page,
    context,
    ownFunnel,
    email,
    problems,
  }) => {
    const platforms = await startAdPlatforms();
    const checkout = await startCheckout(() => funnel.url);
    const funnel = await ownFunnel({
      settings: {
        tracking: platforms.tracking,
        checkout: { stripeDomain: "localhost" },
        markets: { nl: { plans: { monthly: { checkout: checkout.url } } } },
      },
      env: { ...platforms.env, ...paymentSecrets },
    });
    const pixels = await watchPixels(page);

    await open(
      page,
      `${funnel.url}/fb2?utm_source=fb&utm_campaign=kerst&fbclid=IwAR-Test_1&ttclid=E.C.P`,
    );
    await expect(button(page, choice)).toBeInViewport();
    expect(pixels.outside).toEqual([]);
    expect((await context.cookies()).filter(({ value }) => /IwAR|E\.C\.P/.test(value))).toEqual([]);
    await button(page, choice).click();

    await page.locator("main .button-primary").first().click();
    await submitLead(page, "Zoë Proef", email);
    await expect(page).toHaveURL(`${funnel.url}/vsl`);
    await hydrated(page);
    await expect(button(page, choice)).toBeHidden();
    await page.getByRole("link", { name: "Word lid" }).first().click();
    await expect(page).toHaveURL(`${funnel.url}/offer`);
    await hydrated(page);
    await page.locator("#offer-monthly").click();
    await button(page, "Betaal").click();
    await expect(page.locator("h1")).toHaveText("Bedankt voor je aankoop!");
    await hydrated(page);
    for (let reload = 0; reload < 3; reload++) await open(page, `${funnel.url}/bedankt`);

    expect(checkout.opened).toEqual([
      {
        client_reference_id: expect.any(String),
        prefilled_email: email,
        locale: "nl",
        utm_source: "fb",
        utm_campaign: "kerst",
      },
    ]);
    expect(await revenueOf(funnel)).toMatchObject([
      { source: "facebook", campaign: "kerst", sales: 1, net_cents: 4900, currency: "EUR" },
    ]);
    const granted = choice === "Accepteren";
    expect(await funnel.leads()).toMatchObject([
      { email, last_utm_campaign: "kerst", ad_consent: granted ? "granted" : "refused" },
    ]);

    const database = openDatabaseFile(funnel);
    const counted = (name) =>
      database.prepare("select count(*) from events where name = ?").pluck().get(name);
    await expect.poll(() => counted("page_view")).toBe(7);
    expect(
      ["thank_you_page_view", "purchase_complete", "purchase", "vsl_word_lid_clicked"].map(counted),
    ).toEqual([1, 1, 1, 1]);
    expect(database.prepare("select person_id from payments").pluck().all()).toEqual([1]);

    if (granted) {
      const { meta, tiktok } = platforms;
      await expect
        .poll(() => meta.events.map(({ event_name }) => event_name))
        .toEqual(["Lead", "InitiateCheckout", "Purchase"]);
      await expect
        .poll(() => tiktok.events.map(({ event }) => event))
        .toEqual(["Lead", "InitiateCheckout", "Purchase"]);
      expect(meta.events[2]).toMatchObject({
        custom_data: { value: 49, currency: "EUR" },
        user_data: {
          em: hash("bank@example.com"),
          fbc: expect.stringMatching(/\.IwAR-Test_1$/),
          fbp: "fb.1.1700000000000.42",
        },
      });
      expect(tiktok.events[2].user.ttclid).toBe("E.C.P");
      const [lead, click] = meta.events.map(({ event_id }) => event_id);
      expect(tracked(pixels.meta).filter(([name]) => name !== "PageView")).toEqual([
        ["Lead", { status: "submitted" }, { eventID: lead }],
        ["InitiateCheckout", {}, { eventID: click }],
      ]);
      expect(tracked(pixels.tiktok)).toEqual([
        ["Lead", {}, { event_id: tiktok.events[0].event_id }],
        ["InitiateCheckout", {}, { event_id: tiktok.events[1].event_id }],
      ]);
      expect(database.prepare("select ip from ad_matches").pluck().all()).toEqual([null]);
    } else {
      expect([...pixels.outside, ...platforms.meta.requests, ...platforms.tiktok.requests]).toEqual(
        [],
      );
      expect(database.prepare("select flow from outbox").pluck().all()).toEqual([
        "fb2",
        "purchase",
      ]);
      expect((await context.cookies()).filter(({ name }) => /^_|clid/.test(name))).toEqual([]);
    }
    expect(problems).toEqual([]);
    database.close();
    checkout.close();
    await platforms.close();
  });
}
