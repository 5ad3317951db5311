import { send } from "./http-client";

type Reply = Awaited<ReturnType<typeof send>>;

const decoded = (html: string): string => html.replaceAll("&amp;", "&").replaceAll("&quot;", '"');

/** A signed-in operator without a browser, who follows redirects and sends a page's own forms. */
export async function signIn(site: string, password: string) {
  const urlencoded = "application/x-www-form-urlencoded";
  const { cookie } = await send(`${site}/admin/sign-in`, {
    headers: { "content-type": urlencoded },
    body: String(new URLSearchParams({ password })),
  });
  const headers = { cookie, "accept-language": "en" };

  async function open(path: string): Promise<Reply & { path: string }> {
    const reply = await send(site + path, { headers });
    return reply.headers.location ? open(reply.headers.location) : { ...reply, path };
  }

  async function post(path: string, type: string, body: string | Buffer) {
    const reply = await send(site + path, { headers: { ...headers, "content-type": type }, body });
    return reply.headers.location ? open(reply.headers.location) : { ...reply, path };
  }

  function hiddenFields({ text }: Reply, action: string): Record<string, string> {
    const [form = ""] =
      new RegExp(`<form(?=[^>]*"post")[^>]*action="${action}".*?</form>`, "s").exec(text) ?? [];
    const inputs = form.matchAll(/type="hidden" name="([^"]+)" value="([^"]*)"/g);
    return Object.fromEntries([...inputs].map(([, name, value = ""]) => [name, decoded(value)]));
  }

  return {
    open,
    /** Sends the page's first form with this action. */
    submit(page: Reply, action: string, fields: Record<string, string> = {}) {
      return post(
        action,
        urlencoded,
        String(new URLSearchParams({ ...hiddenFields(page, action), ...fields })),
      );
    },
    /** Builds the body ahead, so that a benchmark does not time that. */
    prepareUpload(page: Reply, action: string, file: Buffer) {
      const start = (name: string): string =>
        `--cut-here-7f3a9\r\nContent-Disposition: form-data; name="${name}"`;
      const fields = Object.entries(hiddenFields(page, action)).map(
        ([name, value]) => `${start(name)}\r\n\r\n${value}\r\n`,
      );
      const head = `${fields.join("")}${start("file")}; filename="export"\r\n\r\n`;
      const body = Buffer.concat([
        Buffer.from(head),
        file,
        Buffer.from("\r\n--cut-here-7f3a9--\r\n"),
      ]);
      return () => post(action, "multipart/form-data; boundary=cut-here-7f3a9", body);
    },
  };
}
