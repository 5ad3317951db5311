// Draws the link previews in public/share. Run it with `node scripts/draw-share-images.js`.
// They hold no brand, price or return: those are settings, and an image cannot follow them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { runnerImport } from "vite";
import { findChromium } from "./find-chromium.js";

/** Per language: the eyebrow, the headline, its gold ending, and the label of the alert card. */
const wording = {
  nl: [
    "Openbare meldingen, op je telefoon",
    "Zie wat Washington",
    "koopt en verkoopt.",
    "Voorbeeld",
  ],
  en: ["Public filings, on your phone", "Congress trades.", "You get the alert.", "Example"],
  fr: ["Les registres publics, en poche", "Le Congrès investit.", "Vous le savez.", "Exemple"],
  de: ["Pflichtmeldungen aufs Handy", "Washington kauft.", "Sie lesen mit.", "Beispiel"],
};

/** @param {string} path @returns {string} */
function fromRoot(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** @param {string} path @returns {Promise<Record<string, unknown>>} */
async function importSource(path) {
  const alias = { "~": fromRoot("src") };
  return (await runnerImport(fromRoot(`src/${path}`), { resolve: { alias } })).module;
}

/** @param {string} family @param {number} weight @returns {string} */
function fontFace(family, weight) {
  const file = `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
  const data = readFileSync(new URL(import.meta.resolve(file)), "base64");
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(data:font/woff2;base64,${data}) }`;
}

// Chromium dithers a gradient, which makes the file several times larger. Flat discs compress well.
const glow = Array.from({ length: 11 }, (_, step) => {
  const fill = `color-mix(in srgb, #1b2f58 ${step * 10}%, #0b1526)`;
  return `<circle cx="960" cy="240" r="${780 - step * 64}" fill="${fill}"/>`;
}).join("");

const styles = `
  ${fontFace("newsreader", 500)} ${fontFace("inter", 400)} ${fontFace("inter", 600)}
  * { margin: 0; box-sizing: border-box }
  body { height: 630px; overflow: hidden; background: #0b1526; color: #fff; font: 20px inter }
  body > * { position: absolute }
  h1, h2 { font-family: newsreader; font-weight: 500; letter-spacing: -0.02em }
  .eyebrow { font-weight: 600; letter-spacing: 0.13em; text-transform: uppercase }
  .capitol { left: 590px; top: 26px; width: 660px; color: #4a659d }
  .capitol path { stroke-width: 1.75 }
  header { left: 72px; top: 50%; width: 560px; translate: 0 -50%; color: #e3b04b }
  h1 { margin-top: 30px; font-size: 100px; line-height: 0.98 }
  h1 span { display: block; color: #fff }
  article { left: 700px; top: 300px; width: 440px; padding: 28px 28px 12px; border-radius: 20px; background: #fff; color: #0b1526 }
  article p { display: flex; align-items: center; justify-content: space-between; font-size: 18px }
  article .eyebrow { color: #80560a; font-size: 16px }
  .action { padding: 5px 14px; border-radius: 20px; background: #e0f2e9; color: #0b7a4b; font-size: 16px }
  h2 { margin: 18px 0 12px; font-size: 30px }
  .fact { padding: 12px 0; border-top: 1px solid #ddd4c0; color: #4d5a70 }
  .fact b { color: #0b1526 }`;

const { Capitol } = await importSource("ui/capitol.tsx");
const { alertCopy } = await importSource("site/features/alert/copy.ts");

/** @param {string} language @returns {Promise<string>} */
async function previewHtml(language) {
  const [eyebrow, headline, ending, cardLabel] = wording[language];
  const alert = alertCopy.translations[language];
  return `<!doctype html><html lang="${language}"><style>${styles}</style>
    <svg width="1200" height="630" shape-rendering="crispEdges">${glow}</svg>
    ${renderToStaticMarkup(createElement(Capitol, { className: "capitol" }))}
    <header><p class="eyebrow">${eyebrow}</p><h1><span>${headline}</span>${ending}</h1></header>
    <article>
      <p><span class="eyebrow">${cardLabel}</span><b class="action">${alert.action}</b></p>
      <h2>${alert.headline}</h2>
      ${alert.facts.map(({ label, value }) => `<p class="fact">${label}<b>${value}</b></p>`).join("")}
    </article>`;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-lcd-text"],
});
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  for (const language of Object.keys(wording)) {
    const file = `public/share/${language}.png`;
    await page.setContent(await previewHtml(language));
    await page.evaluate(() => document.fonts.ready);
    const { length } = await page.screenshot({ path: fromRoot(file) });
    console.log(`${file}: ${Math.round(length / 1000)} kB`);
  }
} finally {
  await browser.close();
}
