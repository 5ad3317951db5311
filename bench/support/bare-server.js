// The baseline: Hono with nothing of ours. GET sends a stored reply; POST stores one row, durably.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import Sqlite from "better-sqlite3";
import { Hono } from "hono";

const db = new Sqlite("bare.sqlite");
db.exec("pragma journal_mode = wal; pragma synchronous = full");
db.exec("create table leads (id text primary key, name text, email text, created_at integer)");
const insert = db.prepare("insert into leads values (?, ?, ?, ?)");
const insertAll = db.transaction((group) => {
  for (const { lead } of group) insert.run(lead.id, lead.firstName, lead.email, Date.now());
});

const waiting = [];
function commit() {
  const group = waiting.splice(0);
  insertAll(group);
  for (const { stored } of group) stored();
}

const { headers, base64 } = JSON.parse(readFileSync("reply.json", "utf8"));
const bytes = new Uint8Array(Buffer.from(base64, "base64"));

const app = new Hono()
  .get("*", () => new Response(bytes, { headers }))
  .post("/api/leads", async (c) => {
    const lead = await c.req.json();
    await new Promise((stored) => waiting.push({ lead, stored }) === 1 && setImmediate(commit));
    return c.json({ id: lead.id });
  });
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(port));
