import { generateCookie, getCookie } from "hono/cookie";
import type { ReactNode } from "react";
import type { DocumentId } from "~/domain/content/documents";
import type { MonthlyCounts, Renderers } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import type { Action, ActivityDetails } from "~/domain/team/activity";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { operatorCookie } from "~/domain/visits/visitor-cookies";
import {
  actorOf,
  type Login,
  type Logins,
  type Permission,
  recordActivity,
} from "~/server/modules/accounts";
import type { Content, PublishResult } from "~/server/modules/content";
import type { LeadIntake } from "~/server/modules/leads";
import type { ProblemBoard } from "~/server/modules/problems";
import type { Queries } from "~/server/platform/database/tables";
import type { HttpContext } from "~/server/platform/http/context";
import { sendOnce } from "~/server/platform/http/prepared-response";
import type { Services } from "~/server/platform/services";
import { ownAddress } from "./address";
import { shellCopy } from "./copy";
import { contentSecurityPolicy, renderDocument, type ScreenContent } from "./document";
import { frameOf } from "./frame";
import { type DashboardLanguage, dashboardLanguages } from "./language";
import { RefusalView } from "./refusal";
import type { Screen } from "./screen";
import { readFormWithFile, type Upload } from "./upload";

export interface DashboardServices extends Services {
  /** The public address of the site, or else the one that the server listens on. */
  origin: () => string;
  logins: Logins;
  problems: ProblemBoard;
  intake: LeadIntake;
  content: Content;
  renderers: Renderers;
  counts: () => MonthlyCounts;
  isDemo: boolean;
}

/** A form's fields as they were sent. */
export type FormValues = Record<string, string | undefined>;

type ShowOptions = Partial<Omit<ScreenContent, "view">> & { status?: number };

type CookieName = "admin_login" | "admin_browser" | "admin_language" | typeof operatorCookie;

const refusalStatus = {
  badForm: 400,
  staleForm: 403,
  forbidden: 403,
  notFound: 404,
  teamChanged: 409,
  tooLarge: 413,
  formTooLarge: 413,
  draftTooLarge: 413,
  failed: 500,
};

/** One request to the dashboard, with the ways to answer it. `Notice` names what it may report. */
export class DashboardRequest<Notice extends string = string> {
  readonly url: URL;
  readonly today: string = amsterdamDay(Date.now());
  readonly site: Site;
  /** For reading. Long queries on it do not hold up visitors. */
  readonly db: Queries;
  readonly language: DashboardLanguage;
  /** Set once the login has been checked. */
  login: Login | undefined;
  fields: FormValues = {};
  file: Upload | undefined;

  constructor(
    readonly c: HttpContext,
    readonly services: DashboardServices,
    private readonly screens: readonly Screen[],
    /** The screen whose route this is, unless the address is unknown. */
    private readonly screen?: Screen,
  ) {
    this.url = new URL(c.req.url);
    this.site = services.site();
    this.db = services.database.reports;
    const [preferred] = /\b(nl|en)\b/.exec(c.req.header("accept-language") ?? "") ?? [];
    const known = this.cookie("admin_language") ?? preferred;
    this.language =
      this.askedLanguage() ?? dashboardLanguages.find((code) => code === known) ?? "nl";
  }

  /** The login, on a route that needs one. */
  signedIn(): Login {
    if (!this.login) throw new Error("A route that is open to anyone asked for its login");
    return this.login;
  }

  may(permission: Permission): boolean {
    return this.login?.permissions.includes(permission) ?? false;
  }

  /** Notes in the activity log what this login did. A failure to do so undoes nothing. */
  async record(action: Action, details?: ActivityDetails): Promise<void> {
    const actor = actorOf(this.signedIn().account);
    await this.services.database
      .write((db) => recordActivity(db, actor, action, details))
      .catch((err: unknown) =>
        this.services.log.error({ err, action }, "An activity could not be logged"),
      );
  }

  /** Notes a publish or a restore, if it went through. */
  async recordRevision(
    action: "published" | "restored",
    subject: DocumentId,
    result: PublishResult,
  ): Promise<void> {
    if (result.status === "published")
      await this.record(action, { subject, count: result.revision });
  }

  query(name: string): string | undefined {
    return this.url.searchParams.get(name)?.replaceAll("\0", "").trim() || undefined;
  }

  /** The path and query, without what holds for one showing only. */
  ownPath(): string {
    const { pathname, searchParams } = this.url;
    const kept = new URLSearchParams(
      [...searchParams].filter(([key, value]) => value && !/^(done|count|lang)$/.test(key)),
    );
    return pathname + (kept.size > 0 ? `?${kept}` : "");
  }

  /** Returns false when the body is no form. */
  async readForm(maxBytes: number): Promise<boolean> {
    const form = await readFormWithFile(this.c.req.raw, maxBytes).catch(() => null);
    for (const [name, value] of form?.fields ?? []) {
      if (typeof value === "string") this.fields[name] = value.replaceAll("\0", "");
    }
    this.file = form?.file;
    return form !== null;
  }

  cookie(name: CookieName): string | undefined {
    return getCookie(this.c, name);
  }

  setCookie(name: CookieName, value: string, maxAge: number): void {
    const { publicUrl } = this.site.settings;
    const secure =
      this.c.req.header("x-forwarded-proto") === "https" ||
      (publicUrl?.startsWith("https:") && new URL(publicUrl).host === this.url.host);
    // Only the operator's mark is sent with the site's own pages. The login never is.
    const path = name === operatorCookie ? "/" : "/admin";
    const options = { path, httpOnly: true, sameSite: "Lax", secure, maxAge } as const;
    this.c.env.outgoing.appendHeader("Set-Cookie", generateCookie(name, value, options));
  }

  keepLanguage(language: DashboardLanguage): void {
    this.setCookie("admin_language", language, 365 * 24 * 60 * 60);
  }

  /** Shows a view under the screen's title, unless it is given another. */
  show(view: ReactNode, { status = 200, ...options }: ShowOptions = {}): Promise<Response> {
    const title = this.screen?.copy[this.language].title ?? "";
    if (this.askedLanguage()) this.keepLanguage(this.language);
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": contentSecurityPolicy,
    };
    const body = Buffer.from(
      renderDocument(frameOf(this, this.screens), { title, view, ...options }),
    );
    return sendOnce(this.c, { status, headers, body });
  }

  /** Refuses for one of the reasons that all screens share. */
  refuse(reason: keyof typeof refusalStatus): Promise<Response> {
    return this.refuseWith(shellCopy[this.language].refusals[reason], refusalStatus[reason]);
  }

  /** Refuses in a screen's own words. */
  refuseWith(reason: string, status: number): Promise<Response> {
    const view = <RefusalView reason={reason} leadsHome={status === 404} />;
    return this.show(view, { title: shellCopy[this.language].refusalTitle, status });
  }

  /** Leads to a screen that says what was done, so that reloading does not do it again. */
  done(address: string, notice: Notice, count?: number): Response {
    const target = new URL(ownAddress(address), this.url);
    target.searchParams.set("done", notice);
    if (count !== undefined) target.searchParams.set("count", String(count));
    return this.c.redirect(target.pathname + target.search, 303);
  }

  download(name: string, type: string, body: string | ReadableStream<Uint8Array>): Response {
    const headers = {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${name}"`,
    };
    return new Response(body, { headers });
  }

  private askedLanguage(): DashboardLanguage | undefined {
    return dashboardLanguages.find((code) => code === this.query("lang"));
  }
}
