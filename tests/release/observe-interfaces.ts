import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Funnel, runCommand, startFunnel, temporaryFolder } from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";
import { startReceiver } from "../support/receiver";
import {
  everySetting,
  formPages,
  images,
  markets,
  pages,
  plans,
  variables,
} from "./released-settings";

// Each observer lists facts about a build, one a line. A later build may add facts, and lose none.

const list = (words: string) => words.trim().split(/\s+/);

/** Without what differs from run to run. */
const steady = (text: string) =>
  text
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?<=pay_)[\da-f]{32}/g, "ID")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME")
    .replace(/\w+dag \d+ \w+ \d{4} om [\d:]+ CES?T/g, "DUTCH-TIME")
    .replace(/127\.0\.0\.1(:|%3A)\d+/g, "HOST");

/** Every value in a tree, as `meta.page="/capture"`. */
function leaves(tree: unknown, path = ""): string[] {
  if (typeof tree !== "object" || tree === null) return [steady(`${path}=${JSON.stringify(tree)}`)];
  return Object.entries(tree).flatMap(([key, part]) => leaves(part, path ? `${path}.${key}` : key));
}

async function commands(bin?: string) {
  const overview = (await runCommand(["--help"], { bin })).stdout;
  const facts = {};
  for (const name of overview.match(/(?<=^ {2})[\w-]+/gm)) {
    const { stdout } = await runCommand([name, "--help"], { bin });
    const flags = [...new Set(stdout.match(/--[a-z-]+/g))];
    // A command reads its flags from the left, and stops at the first that it does not know.
    const given = flags.flatMap((flag) =>
      RegExp(`${flag} [A-Za-z]`).test(stdout) ? [flag, "1"] : flag,
    );
    const { code, stderr } = await runCommand([name, ...given, "--unheard-of"], { bin });
    facts[name] = [...flags, `exits with ${code} at ${/--[a-z-]+/.exec(stderr)}`];
  }
  const { stdout } = await runCommand(["texts", "--placeholders"], { bin });
  return { ...facts, placeholders: list(stdout) };
}

async function settingKeys(bin?: string) {
  const dir = temporaryFolder();
  await runCommand(["init"], { bin, dir });
  const keysOf = ({ properties = {}, items, anyOf = [] }, path: string) => [
    ...Object.entries(properties).flatMap(([key, part]) => [
      path + key,
      ...keysOf(part, `${path}${key}.`),
    ]),
    ...[items ?? [], anyOf].flat().flatMap((part) => keysOf(part, path)),
  ];
  const keys = keysOf(JSON.parse(readFileSync(join(dir, "funnel.schema.json"), "utf8")), "");
  return { schema: keys.filter((key) => !key.startsWith("markets.") && !key.startsWith("texts.")) };
}

/** A variable is still read if a wrong value is refused by its name. */
async function checkedVariables(bin?: string) {
  const names = list(`PORT DATABASE_URL WEBHOOK_URL ALERT_WEBHOOK_URL META_PIXEL_ID TIKTOK_PIXEL_ID
    TRUST_PROXY LOG_LEVEL`);
  const env = Object.fromEntries(names.map((name) => [name, "not right"]));
  const wrong = await runCommand(["check"], { bin, env });
  const missing = await runCommand(["check"], { bin, env: { FUNNEL_CONFIG: "elsewhere.yaml" } });
  return {
    refused: wrong.stderr.match(/^[A-Z_]+(?=:)/gm),
    FUNNEL_CONFIG: [`${missing.code} ${missing.stderr.includes("elsewhere.yaml")}`],
  };
}

async function routes({ url }: Funnel) {
  const reply = async (path: string, options = {}) => {
    const { status, headers } = await send(url + path, options);
    return steady(
      [path, status, headers.location ?? headers["content-type"]?.split(";")[0]].join(" "),
    );
  };
  const all = (paths: string[], options = {}) =>
    Promise.all(paths.map((path) => reply(path, options)));
  const { cookie } = await postForm(`${url}/admin/sign-in`, { password: variables.ADMIN_PASSWORD });
  const checkouts = [
    ...markets.flatMap((market) => plans.map((plan) => `/go/${plan}?market=${market}`)),
    ...list("/go/monthly /go/monthly?method=paypal /go/lifetime?affiliate=1"),
  ];
  const screens = list(`/ /funnels /campaigns /campaigns/link /campaigns/spend /leads /leads/export
    /leads/person?id=1 /leads/person/export?id=1 /deliveries /challenge`);
  return {
    pages: await all([...pages, "/missing"]),
    files: await all([
      ...list("/robots.txt /sitemap.xml /healthz /readyz /metrics /share/nl.png"),
      ...images.map((name) => `/media/${name}`),
    ]),
    checkouts: await all(checkouts),
    posts: await all(list("/api/leads /api/events /api/access /hooks/stripe /hooks/whop"), {
      body: "{}",
    }),
    "with the access code": await all(["/api/access"], { body: '{"code":"sesame"}' }),
    "with the metrics token": await all(["/metrics"], {
      headers: { authorization: "Bearer token" },
    }),
    dashboard: await all(
      screens.map((path) => `/admin${path}`.replace(/\/$/, "")),
      { headers: { cookie } },
    ),
  };
}

const questions =
  "frustration impactAnswer strategy experience goals survey_complete survey_complete_step";
const quiz = `schultz_guess schultz_own_profit mullin_guess mullin_own_profit ROI_question
  investment_amount Investment_amount completed timestamp_end`;
const flowEvents = {
  "/challenge": quiz,
  "/challenge-fb": quiz,
  "/challengefb": quiz,
  "/welcome": `trial_extension_offer ${questions} start_trial`,
  "/questionnaire-fb": questions,
};

/** Fills in every form, sends every flow event and pays. Returns how many webhook calls are due. */
async function useFunnel({ url }: Funnel) {
  const { cookie } = await send(
    `${url}/capture?utm_source=tiktok&utm_campaign=spring&utm_content=a`,
  );
  const friend = { enableFriends: true, friend1Name: "Bo Proef", friend1Email: "bo@example.com" };
  let due = 0;
  for (const [index, page] of formPages.entries()) {
    const person = { firstName: "Zoë Proef", name: "Zoë Proef", email: `z${index}@example.com` };
    await postLead(url, { page, ...person, ...friend, optIn: true }, { cookie });
    due += /challenge-?fb/.test(page) ? 2 : 1;
  }
  for (const [page, names] of Object.entries(flowEvents)) {
    const events = list(names).map((name) => ({
      id: randomUUID(),
      type: "flow",
      page,
      name,
      answer: "42",
    }));
    await send(`${url}/api/events`, { headers: { cookie }, body: JSON.stringify({ events }) });
    due += events.length;
  }
  const buyer = {
    client_reference_id: randomUUID(),
    customer_details: { email: "z0@example.com" },
  };
  await postStripe(url, paidSession(buyer));
  return due + 1;
}

function webhooks(requests) {
  const facts = {};
  for (const { body, headers } of requests) {
    const { meta, ...rest } = body;
    const name = [meta.page ?? body.flow, body.step ?? body.button_id ?? ""].join(" ").trim();
    // The top level is the receiver's contract, so it is one fact: it may not gain a key either.
    facts[name] = [leaves(rest).sort().join(" ")];
    if (meta.consent?.marketing) facts[name].push(`${meta.language}: ${meta.consent.wording}`);
    const kind = body.answer === "42" ? "events" : (meta.page ?? body.flow);
    if (["events", "/capture", "purchase"].includes(kind)) {
      const signed = Object.keys(headers).filter((header) => header.startsWith("webhook-"));
      const varying = kind === "events" ? /^meta\.page/ : /^$/;
      facts[`meta and headers of ${kind}`] = [
        ...leaves(meta, "meta").filter((leaf) => !varying.test(leaf)),
        ...signed,
      ];
    }
  }
  return Object.fromEntries(Object.entries(facts).sort());
}

async function exportColumns({ command }: Funnel) {
  const facts = {};
  for (const name of ["leads", "revenue"]) {
    const [heading] = (await command(name)).stdout.trim().split(/\r?\n/);
    const [row] = (await command(name, "--format", "jsonl")).stdout.split("\n");
    // A spreadsheet may refer to a column by its place.
    facts[`${name} csv`] = heading.split(",").map((column, index) => `${index + 1} ${column}`);
    facts[`${name} jsonl`] = Object.keys(JSON.parse(row));
  }
  return facts;
}

async function liveFunnel(bin?: string) {
  const receiver = await startReceiver();
  const env = {
    ...variables,
    ...paymentSecrets,
    METRICS_TOKEN: "token",
    DATA_DIR: "kept",
    HOST: "127.0.0.1",
  };
  const settings = { ...everySetting(receiver.url), pagesOff: ["/de/danke"] };
  const funnel = await startFunnel({ bin, env, settings });
  try {
    const delivered = await receiver.waitFor(await useFunnel(funnel));
    const started = [
      /running in \w+ mode/.exec(funnel.output())[0],
      `check exits with ${(await funnel.command("check")).code}`,
      `DATA_DIR holds ${readFileSync(join(funnel.dir, "kept/funnel.sqlite")).subarray(0, 6)}`,
    ];
    return {
      "every setting": { started },
      webhooks: webhooks(delivered),
      exports: await exportColumns(funnel),
      routes: await routes(funnel),
    };
  } finally {
    await funnel.stop();
    await receiver.close();
  }
}

export async function observeInterfaces(
  bin?: string,
): Promise<Record<string, Record<string, string[]>>> {
  const [command, settings, environment, live] = await Promise.all(
    [commands, settingKeys, checkedVariables, liveFunnel].map((observe) => observe(bin)),
  );
  return { commands: command, settings, variables: environment, ...live };
}
