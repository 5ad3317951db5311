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

/** Drops the rules that name only other classes than these. The rest keep their order. */
export function withoutUnusedRules(css: string, used: ReadonlySet<string>): string {
  return rulesIn(css)
    .map(({ head, body }) => {
      const isGroup = /@(media|supports|layer)\b[^;]*$/.test(head);
      const kept = isGroup ? withoutUnusedRules(body, used) : body;
      const classes = head.includes("@") ? [] : classesInCss(head);
      const isUnused = classes.length > 0 && !classes.some((name) => used.has(name));
      // A layer sets its order even when it is empty, and `:root` may share a rule with a class.
      const isNeeded = /@layer|:root/.test(head) || (kept !== "" && !isUnused);
      return isNeeded ? `${head}{${kept}}` : "";
    })
    .join("");
}
