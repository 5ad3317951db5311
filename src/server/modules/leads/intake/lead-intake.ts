import {
  checkLeadFields,
  type FieldErrors,
  fieldsOf,
  isTicked,
  trapField,
} from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import type { Page, PageForm } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { isUuid } from "~/domain/visits/visitor-cookies";
import { listDestinations } from "~/server/modules/delivery";
import type { Visitor } from "~/server/modules/visitors";
import type { Database } from "~/server/platform/database/database";
import { errorCode } from "~/server/platform/database/error-code";
import type { Environment } from "~/server/platform/environment";
import type { IntakeStep } from "./intake-step";
import { type Submission, storeSubmission } from "./store-submission";

export interface LeadPost {
  page: Page;
  /** The JSON of `/api/leads`, or the fields of a form posted without scripts. */
  body: Record<string, unknown>;
  visitor: Visitor;
  /** Sent by the operator, to try a destination. Fields that the body leaves out get an example. */
  isTest?: boolean;
}

export type IntakeResult =
  ({ status: "stored" } & LeadReceipt) | { status: "invalid"; errors: FieldErrors };

export interface LeadIntake {
  /** Resolves once the lead is on disk. Rejects, with an error that is safe to log, if it is not. */
  submit(post: LeadPost): Promise<IntakeResult>;
}

interface IntakeOptions {
  database: Database;
  environment: Environment;
  site(): Site;
  steps: readonly IntakeStep[];
  onEnqueued(): void;
}

function isFilled(value: unknown): boolean {
  return Boolean(typeof value === "string" ? value.trim() : value);
}

function examplesFor(form: PageForm): Record<string, string> {
  return Object.fromEntries(fieldsOf(form).map(({ name, type }) => [name, type.example]));
}

export function createLeadIntake(options: IntakeOptions): LeadIntake {
  async function submit({ page, body, visitor, isTest }: LeadPost): Promise<IntakeResult> {
    const { path, language, form } = page;
    if (!form) throw new Error(`${path} has no lead form.`);
    const site = options.site();
    const { settings } = site;
    const asksFriends = settings.challenge.friends === "fields";
    const typed = asksFriends ? body : { ...body, enableFriends: false };
    const check = checkLeadFields(form, isTest ? { ...examplesFor(form), ...typed } : typed);
    if (!check.ok) return { status: "invalid", errors: check.errors };

    const at = Date.now();
    const submission: Submission = {
      name: check.fields.name,
      email: check.fields.email,
      challenge: check.fields.challenge,
      extra: check.fields.extra,
      page: path,
      language,
      form,
      sessionId: visitor.sessionId,
      attribution: visitor.attribution,
      consent: visitor.consent,
      adMatch: visitor.adMatch,
      optIn: isTicked(body.optIn) ? { wording: site.optInWording(language), at } : null,
      at,
      isTest,
      requestId: isUuid(body.id) ? body.id.toLowerCase() : null,
      trapped: isFilled(body[trapField]),
    };
    const destinations = listDestinations(settings, options.environment);
    const stored = await options.database
      .write((transaction) =>
        storeSubmission(submission, options.steps, { transaction, settings, destinations }),
      )
      .catch((error: unknown) => {
        const code = errorCode(error);
        throw Object.assign(new Error(`The database could not store a lead (${code}).`), { code });
      });
    options.onEnqueued();
    return { status: "stored", ...stored };
  }
  return { submit };
}
