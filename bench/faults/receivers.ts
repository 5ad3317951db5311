import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import type { ReceivedRequest } from "../../tests/support/receiver";
import { peakMegabytes } from "../support/memory";
import { leadCount } from "./stage";
import type { Scenario } from "./trial";

/** Counts a lead's calls, and numbers the leads in the order in which they first come. */
function callCounter(): (request: ReceivedRequest) => { lead: number; attempt: number } {
  const seen = new Map<string, { lead: number; attempt: number }>();
  return ({ body }) => {
    const call = seen.get(body.email) ?? { lead: seen.size + 1, attempt: 0 };
    call.attempt++;
    seen.set(body.email, call);
    return call;
  };
}

export const hangs: Scenario = {
  name: "The receiver hangs on one lead in 100",
  async play(stage) {
    const count = callCounter();
    let abandoned = 0;
    stage.receiver.respondWith((request, response) => {
      const { lead, attempt } = count(request);
      if (lead % 100 !== 0 || attempt > 1) return 200;
      response.once("close", () => abandoned++);
      return "hang";
    });
    await stage.start();
    stage.sendLeads();
    return () => ({ "calls timed out": abandoned });
  },
};

export const throttling: Scenario = {
  name: "The receiver answers 429 for a second, four times",
  async play(stage) {
    const count = callCounter();
    const refusals = { "refusals with Retry-After": 0, "refusals without": 0 };
    let closedUntil = 0;
    let spells = 0;
    stage.receiver.respondWith((request) => {
      if (spells < 4 && count(request).lead > ((spells + 1) * leadCount) / 5) {
        spells++;
        closedUntil = request.at + 1000;
      }
      if (request.at >= closedUntil) return 200;
      const saysWhen = spells % 2 === 1;
      refusals[saysWhen ? "refusals with Retry-After" : "refusals without"]++;
      return { status: 429, headers: saysWhen ? { "retry-after": "1" } : {} };
    });
    await stage.start();
    stage.sendLeads();
    return () => refusals;
  },
};

export const errors: Scenario = {
  name: "The receiver answers 500 to the first tenth, then three times to one lead in 20",
  async play(stage) {
    const count = callCounter();
    stage.receiver.respondWith((request) => {
      const { lead, attempt } = count(request);
      const failures = lead % 20 === 0 ? 3 : Number(lead <= leadCount / 10);
      return attempt <= failures ? 500 : 200;
    });
    await stage.start();
    stage.sendLeads();
    return () => ({
      "answers of 500": stage.receiver.requests.filter(({ status }) => status === 500).length,
    });
  },
};

function flood(response: ServerResponse): void {
  const block = Buffer.alloc(16_384, "x");
  const source = new Readable({ read: () => setImmediate(() => source.push(block)) });
  source.pipe(response).once("close", () => source.destroy());
}

function trickle(response: ServerResponse): void {
  response.flushHeaders();
  const timer = setInterval(() => response.write("x"), 100);
  response.once("close", () => clearInterval(timer));
}

export const endlessBodies: Scenario = {
  name: "The receiver sends endless bodies for one lead in 20, with 500 and then 200",
  async play(stage) {
    const count = callCounter();
    const cutOff = { floods: 0, trickles: 0 };
    let begun = 0;
    stage.receiver.respondWith((request, response) => {
      const { lead, attempt } = count(request);
      if (lead % 20 !== 0) return 200;
      const isSlow = lead % 200 === 0;
      begun++;
      request.status = attempt === 1 ? 500 : 200;
      response
        .writeHead(request.status)
        .once("close", () => cutOff[isSlow ? "trickles" : "floods"]++);
      (isSlow ? trickle : flood)(response);
      return "hang";
    });
    const { pid } = await stage.start();
    stage.sendLeads();
    return () => {
      const open = begun - cutOff.floods - cutOff.trickles;
      if (open > 0) throw new Error(`${open} endless bodies are still being read`);
      return {
        "floods cut off": cutOff.floods,
        "trickles cut off": cutOff.trickles,
        "MB at most": peakMegabytes(pid),
      };
    };
  },
};
