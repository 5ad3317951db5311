import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Funnel, runCommand, startFunnel, temporaryFolder } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";
import { startReceiver } from "../support/receiver";
import {
  everySetting,
  formPages,
  lastSpotSettings,
  markets,
  pages,
  plans,
  sparseSettings,
  variables,
} from "./released-settings";

/** `shown` is where a text is in the markup, `sent` where it waits in the page's data for a script. */
export type Trace = Map<string, { shown: Set<string>; sent: Set<string> }>;

const addresses = [
  ...pages,
  ...markets.flatMap((market) => plans.map((plan) => `/go/${plan}?market=${market}`)),
  ...markets.map((language) => `/${language}/missing`),
];

/** A key as the fixture writes it, with its own placeholders: `nl.spots.left{count}`. */
const split = (entry: string) => entry.split(/(?=\{)/);

/** Replaces every text by a mark, and finds the marks on each page in each of its states. */
export async function traceTexts(entries: string[], bin?: string): Promise<Trace> {
  const trace: Trace = new Map(entries.map((key) => [key, { shown: new Set(), sent: new Set() }]));
  const texts = Object.fromEntries(
    entries.map(split).map(([key, ...holes], index) => [key, [`§${index}§`, ...holes].join(" ")]),
  );

  function note(page: string, html: string) {
    const markup = html.replace(/<script\b.*?<\/script>|\sdata-props="[^"]*"/gs, "");
    for (const [how, text] of Object.entries({ shown: markup, sent: html })) {
      for (const [, index] of text.matchAll(/§(\d+)§/g)) trace.get(entries[index])[how].add(page);
    }
  }

  async function walk({ url }: Funnel) {
    for (const path of addresses) note(path, (await send(url + path)).text);
    const { cookie } = await send(`${url}/api/access`, { body: '{"code":"sesame"}' });
    note("/marketing", (await send(`${url}/marketing`, { headers: { cookie } })).text);
    for (const [index, path] of formPages.entries()) {
      const person = { firstName: "Zoë Proef", name: "Zoë Proef", email: `z${index}@example.com` };
      for (const fields of [{ firstName: "", email: "" }, person]) {
        note(path, (await postForm(url + path, fields)).text);
      }
    }
  }

  async function sellOut(funnel: Funnel) {
    await postStripe(funnel.url, paidSession());
    await funnel.stop();
    // A running funnel would take a moment to count the sale.
    const { url, stop } = await startFunnel({ bin, env, dir: funnel.dir });
    for (const path of pages) note(path, (await send(url + path)).text);
    await stop();
  }

  const receiver = await startReceiver();
  const env = { ...variables, ...paymentSecrets, META_PIXEL_ID: "111", LOG_LEVEL: "error" };
  const { tracking, ...live } = everySetting(receiver.url);
  const serving = [{}, live, sparseSettings, lastSpotSettings].map(async (settings) => {
    const funnel = await startFunnel({ bin, env, settings: { ...settings, tracking, texts } });
    await walk(funnel);
    if (settings === lastSpotSettings) await sellOut(funnel);
    await funnel.stop();
    if (funnel.output().includes("could not be rendered")) throw new Error(funnel.output());
  });

  async function exporting() {
    const folder = join(temporaryFolder(), "site");
    const options = { bin, env: { ...env, WEBHOOK_URL: receiver.url }, settings: { texts } };
    const { code, stderr } = await runCommand(["export", folder], options);
    if (code !== 0) throw new Error(stderr);
    for (const path of pages) note(path, readFileSync(join(folder, path, "index.html"), "utf8"));
  }

  await Promise.all([...serving, exporting()]).finally(receiver.close);
  return trace;
}
