import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import { checkLeadFields, type FieldErrors, isTicked, trapField } from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import type { Settings } from "~/domain/settings/schema";
import type { Page } from "~/domain/site/page";
import type { Language } from "~/domain/text/language";
import { isUuid } from "~/domain/visits/visitor-cookies";
import { listDestinations } from "~/server/modules/delivery";
import type { Visitor } from "~/server/modules/visitors";
import type { Database } from "~/server/platform/database/database";
import { errorCode } from "~/server/platform/database/error-code";
import type { Environment } from "~/server/platform/environment";
import { type Submission, storeSubmission } from "./store-submission";

export interface LeadPost {
  row: Page;
  /** The JSON of `/api/leads`, or the fields of a form posted without scripts. */
  body: Record<string, unknown>;
  visitor: Visitor;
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
  settings(): Settings;
  optInWording(language: Language, settings: Settings): string;
  onEnqueued(): void;
}

function isFilled(value: unknown): boolean {
  return Boolean(typeof value === "string" ? value.trim() : value);
}

export function createLeadIntake(options: IntakeOptions): LeadIntake {
  async function submit({ row, body, visitor, isTest }: LeadPost): Promise<IntakeResult> {
    if (!row.form) throw new Error(`${row.path} has no lead form.`);
    const settings = options.settings();
    const asksFriends = settings.challenge.friends === "fields";
    const check = checkLeadFields(
      row.form.rules,
      asksFriends ? body : { ...body, enableFriends: false },
    );
    if (!check.ok) return { status: "invalid", errors: check.errors };

    const at = Date.now();
    const submission: Submission = {
      name: check.fields.name,
      email: check.fields.email,
      challenge: check.fields.challenge,
      page: row.path,
      language: row.language,
      form: row.form,
      sessionId: visitor.sessionId,
      attribution: visitor.attribution,
      consent: visitor.consent,
      adMatch: visitor.adMatch,
      optIn: isTicked(body.optIn)
        ? { wording: options.optInWording(row.language, settings), at }
        : null,
      at,
      isTest,
      requestId: isUuid(body.id) ? body.id.toLowerCase() : null,
      challengeCapacity: challengeCapacity(settings),
      trapped: isFilled(body[trapField]),
    };
    const destinations = listDestinations(settings, options.environment);
    const stored = await options.database
      .write((transaction) => storeSubmission(transaction, submission, destinations))
      .catch((error: unknown) => {
        const code = errorCode(error);
        throw Object.assign(new Error(`The database could not store a lead (${code}).`), { code });
      });
    options.onEnqueued();
    return { status: "stored", ...stored };
  }
  return { submit };
}
