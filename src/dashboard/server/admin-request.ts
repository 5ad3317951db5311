import { generateCookie, getCookie } from "hono/cookie";
import type { Typed } from "~/domain/reports/screens";
import {
  type AdminLanguage,
  adminLanguages,
  type Frame,
  type Notice,
  notices,
  type Refusal,
  type Screen,
} from "~/domain/reports/screens";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { Services } from "~/server/http/services";
import { adminPolicy } from "~/server/modules/pages";
import type { HttpContext } from "~/server/platform/http/context";
import { sendOnce } from "~/server/platform/http/prepared-reply";

type AdminCookie = "admin_login" | "admin_language";

const refusalStatus: Partial<Record<Refusal, number>> = {
  notFound: 404,
  unknownPerson: 404,
  staleForm: 403,
  badForm: 400,
  tooLarge: 413,
  failed: 500,
};

/** A whole number above zero, as ids and page numbers are. */
export function numberIn(text: string | null | undefined): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : undefined;
}

/** Only our own screens, so that a link cannot send the operator to another site. */
export function adminAddress(text: string | undefined): string {
  return text && /^\/admin(\/[a-z/-]*)?(\?[\x21-\x7e]*)?$/.test(text) ? text : "/admin";
}

/** One request to the dashboard, with the ways to answer it. */
export class AdminRequest {
  readonly url: URL;
  readonly today: string = amsterdamDay(Date.now());
  /** Set once the login has been checked. */
  login: string | undefined;
  fields: Typed = {};
  file: File | undefined;

  constructor(
    readonly c: HttpContext,
    readonly services: Services,
  ) {
    this.url = new URL(c.req.url);
  }

  query(name: string): string | undefined {
    return this.url.searchParams.get(name)?.replaceAll("\0", "").trim() || undefined;
  }

  /** False when the body is no form. */
  async readForm(): Promise<boolean> {
    const form = await this.c.req.formData().catch(() => null);
    for (const [name, value] of form ?? []) {
      if (typeof value === "string") this.fields[name] = value.replaceAll("\0", "");
      else this.file = value;
    }
    return form !== null;
  }

  cookie(name: AdminCookie): string | undefined {
    return getCookie(this.c, name);
  }

  setCookie(name: AdminCookie, value: string, maxAge: number): void {
    const { publicUrl } = this.services.settings();
    const secure =
      this.c.req.header("x-forwarded-proto") === "https" ||
      (publicUrl?.startsWith("https:") && new URL(publicUrl).host === this.url.host);
    const options = { path: "/admin", httpOnly: true, sameSite: "Lax", secure, maxAge } as const;
    this.c.env.outgoing.appendHeader("Set-Cookie", generateCookie(name, value, options));
  }

  show(screen: Screen, status: number = 200): Promise<Response> {
    const html = this.services.admin.render(this.frame(), screen);
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": adminPolicy(html),
    };
    return sendOnce(this.c, { status, headers, body: Buffer.from(html) });
  }

  refuse(refusal: Refusal): Promise<Response> {
    return this.show({ name: "refusal", data: { refusal } }, refusalStatus[refusal] ?? 409);
  }

  /** Leads to a screen that says what was done, so that reloading does not do it again. */
  done(address: string, notice: Notice, count?: number): Response {
    const target = new URL(adminAddress(address), this.url);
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

  private language(): AdminLanguage {
    const asked = adminLanguages.find((language) => language === this.query("lang"));
    if (asked) this.setCookie("admin_language", asked, 365 * 24 * 60 * 60);
    const [preferred] = /\b(nl|en)\b/.exec(this.c.req.header("accept-language") ?? "") ?? [];
    const known = this.cookie("admin_language") ?? preferred;
    return asked ?? adminLanguages.find((language) => language === known) ?? "nl";
  }

  private frame(): Frame {
    const { admin, settings } = this.services;
    const name = notices.find((notice) => notice === this.query("done"));
    const kept = new URLSearchParams(
      [...this.url.searchParams].filter(
        ([key, value]) => value && !/^(done|count|lang)$/.test(key),
      ),
    );
    const own = this.url.pathname + (kept.size > 0 ? `?${kept}` : "");
    return {
      language: this.language(),
      product: settings().brand.name,
      isDemo: admin.isDemo,
      formToken: this.login && admin.logins.formToken(this.login),
      address: this.c.req.method === "POST" ? adminAddress(this.fields.back) : own,
      today: this.today,
      notice: name && { name, count: numberIn(this.query("count")) ?? 0 },
    };
  }
}
