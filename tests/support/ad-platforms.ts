import { createHash } from "node:crypto";
import { startReceiver } from "./receiver";

// Stand-ins for Meta's Conversions API and TikTok's Events API, which refuse what those document.

export const hash = (text: string) => createHash("sha256").update(text).digest("hex");

const isHash = (value) => value === undefined || /^[\da-f]{64}$/.test(value);
const isHashed = (value) => value !== undefined && isHash(value);
const isRecent = (seconds) =>
  Number.isInteger(seconds) &&
  seconds <= Date.now() / 1000 &&
  Date.now() / 1000 - seconds < 7 * 86_400;

function isMetaEvent({
  event_name,
  event_time,
  action_source,
  event_source_url,
  user_data: user,
  custom_data,
}) {
  return (
    event_name &&
    isRecent(event_time) &&
    action_source === "website" &&
    event_source_url &&
    user?.client_user_agent &&
    [user.em, user.fn, user.ln].every(isHash) &&
    ![user.client_ip_address, user.client_user_agent].some(isHashed) &&
    [user.fbc, user.fbp].every((id) => id === undefined || /^fb\.\d\.\d{13}\..+/.test(id)) &&
    (event_name !== "Purchase" ||
      (typeof custom_data?.value === "number" && /^[A-Z]{3}$/.test(custom_data.currency)))
  );
}

function isTikTokEvent({ event, event_time, page, user }) {
  return (
    event &&
    isRecent(event_time) &&
    page?.url &&
    [user.email, user.external_id].every(isHash) &&
    ![user.ip, user.user_agent, user.ttclid].some(isHashed)
  );
}

const json = (status: number, body: object) => ({ status, body: JSON.stringify(body) });

const rules = {
  meta({ path, body }, failWith) {
    const wrongToken = body.access_token !== "meta-token" && 190;
    const invalid = !(path === "/hook/111/events" && body.data?.every(isMetaEvent)) && 100;
    const [code, error_subcode] = [failWith || wrongToken || invalid].flat();
    return code
      ? json(400, { error: { code, error_subcode, message: "Refused" } })
      : json(200, { events_received: body.data.length });
  },
  tiktok({ path, headers, body }, failWith) {
    const wrongToken = headers["access-token"] !== "tiktok-token" && 40_001;
    const isAddressed =
      path === "/hook/event/track/" &&
      body.event_source === "web" &&
      body.event_source_id === "TT222";
    const invalid = !(isAddressed && body.data?.every(isTikTokEvent)) && 40_002;
    return json(200, { code: failWith || wrongToken || invalid || 0, message: "" });
  },
};

async function startPlatform(name: "meta" | "tiktok") {
  const receiver = await startReceiver();
  /** The events that it took. */
  const events = [];
  /** Error codes to answer the next calls with, or for Meta a code and its subcode. */
  const failures: (number | number[])[] = [];
  receiver.respondWith((request) => {
    const reply = rules[name](request, failures.shift());
    if (/events_received|"code":0/.test(reply.body)) events.push(...request.body.data);
    return reply;
  });
  return { ...receiver, events, failures };
}

export async function startAdPlatforms() {
  const [meta, tiktok] = await Promise.all([startPlatform("meta"), startPlatform("tiktok")]);
  return {
    meta,
    tiktok,
    tracking: { meta: { apiUrl: meta.url }, tiktok: { apiUrl: tiktok.url } },
    env: {
      META_PIXEL_ID: "111",
      META_ACCESS_TOKEN: "meta-token",
      TIKTOK_PIXEL_ID: "TT222",
      TIKTOK_ACCESS_TOKEN: "tiktok-token",
    },
    close: () => Promise.all([meta.close(), tiktok.close()]),
  };
}
