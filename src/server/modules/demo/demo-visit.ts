import { type Flow, isChallengeFlow } from "~/domain/delivery/flows";
import {
  answerPayload,
  type Contact,
  type OptIn,
  type Payload,
} from "~/domain/delivery/webhook-payloads";
import type { SeenVariants } from "~/domain/experiments/seen-variants";
import type { SurveyOptions } from "~/domain/reports/funnels";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { Attribution } from "~/domain/visits/attribution";
import { type FlowEventName, flowEvents } from "~/domain/visits/flow-events";
import type { EventsTable } from "~/server/platform/database/tables/visits";
import type { DemoAd } from "./demo-ads";
import type { DemoRows } from "./demo-rows";
import type { DemoTest } from "./demo-test";
import type { SeededRandom } from "./seeded-random";

export interface DemoWorld {
  random: SeededRandom;
  rows: DemoRows;
  site: Site;
  survey: SurveyOptions;
  now: number;
  maxEvents: number;
  /** The entries of the present round, whose links later entrants can have used. */
  entries: { round: string; ids: number[] };
  /** How many checkouts each ad has brought so far. */
  sales: Map<DemoAd, number>;
  tests: DemoTest[];
}

/** The destination for the challenge has been down for `outageMs`; the other one works. */
export const demoDestinations = { challenge: "quiz-sheet", rest: "crm" } as const;
export const outageMs = 14 * 60 * 60 * 1000;

/** One made-up visitor, who leaves rows behind as they go. */
export class DemoVisit {
  readonly sessionId: string;
  readonly attribution: Attribution;
  page: Page;
  personId: number | null = null;
  contact: Contact | undefined;
  optIn: OptIn | null = null;
  paidCents: number = 0;
  experiments: SeenVariants | undefined;

  constructor(
    readonly world: DemoWorld,
    readonly ad: DemoAd,
    public at: number,
  ) {
    this.sessionId = world.random.uuid();
    this.attribution = { first: ad.touch, last: ad.touch };
    this.page = this.pageAt(ad.page);
  }

  private pageAt(path: string): Page {
    const page = this.world.site.findAny(path);
    if (!page) throw new Error(`The demo needs the page ${path}`);
    return page;
  }

  /**
   * Makes the journey, within the landing page's split test if one was running. The variant is dealt
   * afterwards, when it is known what the visitor was worth, so that the test ends as planned.
   */
  travel(journey: (visit: DemoVisit) => void): void {
    const { at, page } = this;
    const test = this.world.tests.find(
      ({ experiment, run }) => experiment.path === page.path && run.startedAt <= at,
    );
    const experiments: Record<string, string> = {};
    if (test) this.experiments = experiments;
    journey(this);
    if (!test) return;
    const worth = { isLead: this.personId !== null, cents: this.paidCents };
    experiments[test.experiment.name] = test.expose(this.sessionId, at, worth);
  }

  timestamps(at: number = this.at): { created_at: number; day: string } {
    return { created_at: at, day: amsterdamDay(at) };
  }

  /** Adds an event and returns its id, unless the demo already has as many as were asked for. */
  event(type: EventsTable["type"], name: string, detail: string = "{}"): string | undefined {
    const { random, rows, maxEvents, now } = this.world;
    if (rows.count("events") >= maxEvents) return undefined;
    this.at = Math.min(now, this.at + Math.round(2000 + random.next() * 20_000));
    const { source, utm_campaign, utm_content, utm_id, ad_id } = this.ad.touch;
    const id = random.uuid();
    const who = { session_id: this.sessionId, person_id: this.personId, is_bot: 0 };
    const touch = { source, utm_campaign, utm_content, utm_id, ad_id };
    rows.add("events", {
      id,
      type,
      name,
      detail,
      page: this.page.path,
      ...who,
      ...touch,
      ...this.timestamps(),
    });
    return id;
  }

  open(path: string = this.page.path): void {
    this.page = this.pageAt(path);
    this.event("analytics", "page_view");
  }

  startForm(): void {
    this.event("form_step", "lead", '{"step":"start","outcome":"started","elapsedMs":0}');
  }

  answer(name: FlowEventName, answer: string): void {
    const { events, path: page, language } = this.page;
    const event = events && flowEvents[events.set].get(name);
    const id = this.event("flow", name, answer);
    if (!events || !event || !id) return;
    const { sessionId, attribution, at, contact, optIn } = this;
    const occasion = { id, page, language, sessionId, attribution, at, contact, optIn };
    this.deliver(answerPayload({ ...occasion, flow: events.flow, event, answer }), events.flow, 1);
  }

  deliver(payload: Payload, flow: Flow, priority: number, heldFor: string | null = null): void {
    const { rows, now, random } = this.world;
    const { at } = this;
    const isChallenge = isChallengeFlow(flow);
    const fails = isChallenge && at > now - outageMs;
    const outbox_id = rows.add("outbox", {
      message_id: payload.meta.id,
      person_id: this.personId,
      flow,
      priority,
      payload,
      ordering_key: this.sessionId,
      held_for: heldFor,
      destination: heldFor ? null : demoDestinations[isChallenge ? "challenge" : "rest"],
      state: heldFor ? "held" : fails ? "pending" : "delivered",
      created_at: at,
      scheduled_at: at,
      due_at: fails ? now + outageMs : at,
      attempted_at: heldFor ? null : at,
    });
    if (heldFor) return;
    const answer = fails
      ? { status: 503, failure: "HTTP 503", response: "Service Unavailable" }
      : { status: 200, failure: null, response: "Accepted" };
    const duration_ms = Math.round(60 + random.next() * 200);
    rows.add("attempts", { outbox_id, started_at: at, duration_ms, ...answer });
  }
}
