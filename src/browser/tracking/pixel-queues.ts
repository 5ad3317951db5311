/** Calls a pixel. Until its script has loaded, the call waits in the queue that the script reads. */
export type PixelCall = (command: string, ...args: unknown[]) => void;

type MetaQueue = PixelCall & { queue: unknown[]; callMethod?: PixelCall };
type TikTokQueue = Record<string, (...args: unknown[]) => void>;

declare global {
  interface Window {
    ttq?: TikTokQueue;
  }
}

function addScript(address: string): void {
  document.head.append(
    Object.assign(document.createElement("script"), { async: true, src: address }),
  );
}

export function loadMeta(id: string, script: string): PixelCall {
  const fbq: MetaQueue = Object.assign(
    (...call: Parameters<PixelCall>): void =>
      void (fbq.callMethod ? fbq.callMethod(...call) : fbq.queue.push(call)),
    { queue: [] },
  );
  Object.assign(fbq, { push: fbq, loaded: true, version: "2.0", disablePushState: true });
  Object.assign(window, { fbq, _fbq: fbq });
  // Left on, the pixel reads buttons and page text by itself, survey answers included.
  fbq("set", "autoConfig", false, id);
  fbq("init", id);
  addScript(script);
  return fbq;
}

export function loadTikTok(id: string, script: string): PixelCall {
  const waiting: unknown[] = [];
  const commands = ["page", "track", "grantConsent", "revokeConsent"].map((command) => [
    command,
    (...args: unknown[]) => waiting.push([command, ...args]),
  ]);
  const pixel = {
    _i: { [id]: Object.assign([], { _u: script }) },
    _t: { [id]: Date.now() },
    _o: { [id]: {} },
  };
  Object.assign(window, {
    TiktokAnalyticsObject: "ttq",
    ttq: Object.assign(waiting, pixel, Object.fromEntries(commands)),
  });
  addScript(`${script}?${new URLSearchParams({ sdkid: id, lib: "ttq" })}`);
  return (command, ...args) => window.ttq?.[command]?.(...args);
}
