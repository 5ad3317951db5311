import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "vitest";
import { temporaryFolder } from "../support/funnel-process";

export const hasWebKit = ["WebKitWebDriver", "Xvfb"].every(
  (program) => spawnSync("which", [program]).status === 0,
);

/** The driver cannot pick a port of its own. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The browser's toolbar would keep its window wider than a phone. */
function homeFolder() {
  const home = temporaryFolder();
  mkdirSync(`${home}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(`${home}/.config/gtk-3.0/gtk.css`, "* { min-width: 0; padding: 0; margin: 0; }");
  return home;
}

async function end(child: ChildProcess) {
  if (child.kill()) await once(child, "exit");
}

/** Runs in the page. The driver has no console, so this knows what came after its first call there. */
function errorsSoFar() {
  if (!window.errors) {
    window.errors = [];
    addEventListener("error", ({ message }) => window.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => window.errors.push(blockedURI));
  }
  return window.errors;
}

export type WebKit = Awaited<ReturnType<typeof startWebKit>>;

/** WebKitGTK on a display of its own, driven over WebDriver. Playwright drives only its own fork. */
export async function startWebKit(size: { width: number; height: number }) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: homeFolder(),
      DISPLAY: `:${String(number).trim()}`,
      NO_AT_BRIDGE: "1",
    },
  });
  let base = `http://127.0.0.1:${port}`;

  async function call(method: string, path: string, body?: object) {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function stop() {
    await call("DELETE", "").catch(() => undefined);
    await end(driver);
    await end(display);
  }

  const run = (script: (...args) => unknown, ...args: unknown[]) =>
    call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });

  /** Waits for a control by the words that a visitor reads on it or beside it. */
  async function control(words: string) {
    const find = (wanted) => {
      const match = [...document.querySelectorAll("button:enabled, a, label")].find(
        (one) => one.offsetHeight > 0 && one.textContent.includes(wanted),
      );
      return match?.htmlFor ? match.control : (match ?? null);
    };
    let found: object | null = null;
    await expect
      .poll(async () => (found = await run(find, words)), { message: words })
      .toBeTruthy();
    await run((one) => one.scrollIntoView({ block: "nearest", behavior: "instant" }), found);
    return `/element/${Object.values(found)[0]}`;
  }

  /** A toast or a step that is still moving in can cover the control for a moment. */
  async function click(words: string) {
    const attempt = async () => call("POST", `${await control(words)}/click`, {});
    const isTaken = () =>
      attempt().then(
        () => true,
        (error) => !/click intercepted/.test(error.message) && Promise.reject(error),
      );
    await expect.poll(isTaken, { message: words }).toBe(true);
  }

  try {
    await once(driver, "spawn");
    await expect.poll(() => call("GET", "/status")).toMatchObject({ ready: true });
    base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    await call("POST", "/window/rect", size);
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    run,
    stop,
    errors: () => run(errorsSoFar),
    open: (url: string) => call("POST", "/url", { url }),
    back: () => call("POST", "/back", {}),
    reload: () => call("POST", "/refresh", {}),
    address: () => call("GET", "/url"),
    click,
    type: async (label: string, text: string) =>
      call("POST", `${await control(label)}/value`, { text }),
    async screenshot(name: string) {
      mkdirSync("test-results/webkit", { recursive: true });
      writeFileSync(`test-results/webkit/${name}.png`, await call("GET", "/screenshot"), "base64");
    },
  };
}
