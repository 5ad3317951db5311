import { draftPath, renderingPath } from "~/dashboard/page-editor/addresses";
import type { Failure, StoredDraft } from "~/dashboard/page-editor/draft/draft-session";
import type { PageDraft } from "~/dashboard/page-editor/draft/page-draft";
import type { DraftReply, EditorStart, Rendering } from "~/dashboard/page-editor/messages";
import { addressOf } from "~/dashboard/shell/address";
import type { Change } from "~/domain/content/documents";
import type { PictureEntry } from "~/domain/pictures/picture";
import type { AdMatch } from "~/domain/site/page";

type Fields = Record<string, string | File>;

const failures: Record<number, Failure> = { 403: "signedOut", 410: "gone", 413: "tooLarge" };
const timeoutsMs = { usual: 20_000, upload: 600_000 };

/** The dashboard's routes, as the editor calls them. A failure is a result, and never thrown. */
export class EditorServer {
  private token: string;

  constructor(
    private readonly start: Pick<EditorStart, "token" | "document" | "variant" | "language">,
  ) {
    this.token = start.token;
  }

  readonly exchange = async (changes: Change[]): Promise<StoredDraft | Failure> => {
    const fields = changes.length > 0 ? { changes: JSON.stringify(changes) } : undefined;
    const reply = await this.call<DraftReply>(draftPath, fields);
    if (typeof reply !== "string") this.token = reply.token;
    return reply;
  };

  render(page: PageDraft, ad: Partial<AdMatch> = {}): Promise<Rendering | Failure> {
    const { headline, picture } = ad;
    return this.call(renderingPath, {
      page: JSON.stringify(page),
      ad: JSON.stringify({ headline, picture }),
    });
  }

  listPictures(): Promise<{ pictures: PictureEntry[] } | Failure> {
    return this.call("/admin/pictures/list");
  }

  upload(file: File): Promise<{ picture: PictureEntry } | { refusal: string } | Failure> {
    return this.call("/admin/pictures/upload", { file });
  }

  private async call<Reply extends object>(
    path: string,
    fields?: Fields,
  ): Promise<Reply | Failure> {
    const reply = await this.send<Reply>(path, fields);
    if (reply !== "signedOut" || !fields) return reply;
    // A new sign-in in another tab has a form token of its own.
    const fresh = await this.exchange([]);
    return typeof fresh === "string" ? fresh : this.send(path, fields);
  }

  /** It sends no stamp: a receipt would answer a repeated save with a redirect. */
  private async send<Reply>(path: string, fields?: Fields): Promise<Reply | Failure> {
    const { document, variant, language } = this.start;
    const query = { document, ...(variant && { variant: variant.name }), lang: language };
    const form = new FormData();
    for (const [name, value] of Object.entries({ token: this.token, ...fields }))
      form.set(name, value);
    const body = fields?.file ? form : new URLSearchParams([...form] as [string, string][]);
    try {
      const response = await fetch(addressOf(path, query), {
        ...(fields && { method: "POST", body }),
        redirect: "manual",
        // A save then outlives the page, if it is within the 64 kB that browsers allow for that.
        keepalive: "changes" in (fields ?? {}) && String(body).length < 60_000,
        signal: AbortSignal.timeout(fields?.file ? timeoutsMs.upload : timeoutsMs.usual),
      });
      if (response.type === "opaqueredirect") return "signedOut";
      const isJson = response.headers.get("content-type")?.includes("json");
      if (isJson && (response.ok || fields?.file)) return await response.json();
      return failures[response.status] ?? "failed";
    } catch {
      return "offline";
    }
  }
}
