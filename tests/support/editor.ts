const unescaped = (text: string) =>
  text
    .replaceAll("&quot;", '"')
    .replaceAll("&#x27;", "'")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");

/** Opens the editor of a `testDashboard`, and posts as its script does. */
export async function openInEditor(dashboard, query: string) {
  const html = await dashboard.open(`/admin/pages/edit?${query}`);
  const start = JSON.parse(unescaped(/data-start="([^"]+)"/.exec(html)[1]));
  async function post(route, fields) {
    const json = Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]);
    const variant = start.variant ? `&variant=${start.variant.name}` : "";
    const address = `/admin/pages/edit/${route}?document=${start.document}${variant}`;
    const reply = await dashboard.send(address, {
      token: start.token,
      ...Object.fromEntries(json),
    });
    return reply.status === 200 ? JSON.parse(reply.html) : reply.status;
  }
  const save = (name, from, to) => post("draft", { changes: [{ key: [name], from, to }] });
  return { start, post, save };
}
