import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { temporaryFolder } from "../../tests/support/funnel-process";

/** Starts bare Hono in a process of its own, with the reply that it sends to every GET. */
export async function startBare(
  reply: { headers: object; bytes: Buffer } = { headers: {}, bytes: Buffer.alloc(0) },
): Promise<{ url: string; pid: number; stop(): Promise<unknown> }> {
  const cwd = temporaryFolder();
  const ownHeaders = ["date", "connection", "keep-alive"];
  const headers = Object.fromEntries(
    Object.entries(reply.headers).filter(([name]) => !ownHeaders.includes(name)),
  );
  writeFileSync(
    join(cwd, "reply.json"),
    JSON.stringify({ headers, base64: reply.bytes.toString("base64") }),
  );
  const child = spawn(process.execPath, [resolve("bench/support/bare-server.js")], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill());
  const [port] = await once(child.stdout, "data");
  const stop = (): Promise<unknown> => Promise.all([once(child, "exit"), child.kill()]);
  return { url: `http://127.0.0.1:${Number(port)}`, pid: child.pid as number, stop };
}
