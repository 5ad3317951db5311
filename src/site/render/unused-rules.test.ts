import { expect, it } from "vitest";
import { classesInHtml, withoutUnusedRules, withoutUnusedVariables } from "./unused-rules";

it("keeps the rules of the classes in the HTML, and all that name no class", () => {
  const kept = [
    "@font-face{src:url(a.woff2)}",
    "@layer base{:root,.card{--a:1}h1{margin:0}}",
    String.raw`@layer utilities{.mt-1\.5{margin:.5rem}@media (width>=48rem){.md\:\[\&\>p\]\:content-\[\'\}\'\]>p{content:"}"}}}`,
    "@keyframes rise{0%{opacity:.4}}",
  ];
  const css = kept
    .join(".gone .mt-1\\.5{color:red}@media print{.gone{color:red}}")
    .replace("utilities{", "utilities{.mt-15{margin:1rem}");
  const html = '<p class="mt-1.5 md:[&amp;&gt;p]:content-[&#x27;}&#x27;]">';
  expect(withoutUnusedRules(css, new Set(classesInHtml(html)))).toBe(kept.join(""));
});

it("keeps the variables that the CSS or the HTML reads", () => {
  const css = ':root{--a:1;--b:2;--c:3;color:var(--a)}@property --b{syntax:"*"}@property --a{}';
  expect(withoutUnusedVariables(css, '<p style="top:var(--c)">')).toBe(
    ":root{--a:1;--c:3;color:var(--a)}@property --a{}",
  );
});
