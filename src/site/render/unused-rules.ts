/** The rules directly in a piece of CSS, each as what comes before its braces and what is in them. */
function rulesIn(css: string): { head: string; body: string }[] {
  const rules: { head: string; body: string }[] = [];
  let [start, opened, depth] = [0, 0, 0];
  // An escaped character or a string may hold a brace.
  for (const { 0: token, index } of css.matchAll(/\\.|"[^"]*"|'[^']*'|[{}]/g)) {
    if (token === "{" && depth++ === 0) opened = index;
    if (token !== "}" || --depth > 0) continue;
    rules.push({ head: css.slice(start, opened), body: css.slice(opened + 1, index) });
    start = index + 1;
  }
  return rules;
}

/** The classes that selectors name, as they are written in HTML. */
export function classesInCss(css: string): string[] {
  return Array.from(css.matchAll(/\.((?:\\.|[a-z_-])(?:\\.|[\w-])*)/gi), ([, name = ""]) =>
    name.replace(/\\(.)/g, "$1"),
  );
}

export function classesInHtml(html: string): string[] {
  return Array.from(html.matchAll(/ class="([^"]*)"/g), ([, names = ""]) =>
    names.replaceAll("&#x27;", "'").replaceAll("&gt;", ">").replaceAll("&amp;", "&").split(" "),
  ).flat();
}

/** Whether one of these selectors may match a page with only these classes. In doubt, it may. */
function canMatch(selectors: string, used: ReadonlySet<string>): boolean {
  return selectors
    .replace(/:not\(.*\)/s, "")
    .split(/(?<!\\),/)
    .some((selector) => classesInCss(selector).every((name) => used.has(name)));
}

/** Drops the rules that need other classes than these. The rest keep their order. */
export function withoutUnusedRules(css: string, used: ReadonlySet<string>): string {
  return rulesIn(css)
    .map(({ head, body }) => {
      const isGroup = /@(media|supports|layer)\b[^;]*$/.test(head);
      const kept = isGroup ? withoutUnusedRules(body, used) : body;
      const applies = head.includes("@") || canMatch(head, used);
      // A layer sets its order even when it is empty.
      const isNeeded = head.includes("@layer") || (kept !== "" && applies);
      return isNeeded ? `${head}{${kept}}` : "";
    })
    .join("");
}

/** Drops the variables that neither the CSS itself nor `elsewhere` reads. */
export function withoutUnusedVariables(css: string, elsewhere: string): string {
  const read = new Set(
    Array.from(`${css}${elsewhere}`.matchAll(/var\(\s*(--[\w-]+)/g), ([, name]) => name),
  );
  const ifRead = (whole: string, name: string): string => (read.has(name) ? whole : "");
  return css
    .replace(/@property (--[\w-]+)\s*\{[^{}]*\}/g, ifRead)
    .replace(/(?<=[{;])(--[\w-]+):[^;{}"']*;/g, ifRead);
}
