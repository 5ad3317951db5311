const entities = { quot: '"', "#x27": "'", lt: "<", gt: ">", amp: "&" };
const unescaped = (html: string) =>
  html.replace(/&(quot|#x27|lt|gt|amp);/g, (_, name) => entities[name]);

function attributesOf(tag: string) {
  const pairs = [...tag.matchAll(/([\w-]+)="([^"]*)"/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, unescaped(value)]));
}

/** The form of a settings screen with all of its fields, as a browser would send it untouched. */
export function settingsForm(html: string) {
  const [form, opening] = /(<form[^>]*data-autosave[^>]*>).*?<\/form>/s.exec(html);
  const fields: Record<string, string> = {};
  const controls = /<input([^>]*)>|<(textarea|select)([^>]*)>(.*?)<\/\2>/gs;
  for (const [, input, kind, tag, content] of form.matchAll(controls)) {
    const { name, type, value = "", checked } = attributesOf(input ?? tag);
    if (!name || (["checkbox", "radio"].includes(type) && checked === undefined)) continue;
    if (kind === "select")
      fields[name] = attributesOf(/<option[^>]*selected.*?>/.exec(content)[0]).value;
    else fields[name] = kind ? unescaped(content) : value;
  }
  return { action: attributesOf(opening).action, fields };
}

/** What stands under a field, as plain text. */
export function notesOf(html: string, name: string) {
  const [, rest] = html.split(`id="${encodeURIComponent(name)}-notes"`);
  return unescaped(rest.split(/class="setting|<\/form>/)[0].replace(/<[^>]*>/g, " "));
}
