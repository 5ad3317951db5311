// Older in-app browsers lack `AbortSignal.timeout`.
import timeoutSignal from "timeout-signal";

const timeoutMs = 15_000;

/** What `read` makes of the response, or null when the network fails or takes too long. */
export async function timedFetch<Result>(
  address: string,
  request: RequestInit | undefined,
  read: (response: Response) => Result | Promise<Result>,
): Promise<Result | null> {
  try {
    return await read(await fetch(address, { ...request, signal: timeoutSignal(timeoutMs) }));
  } catch {
    return null;
  }
}

export function postOf(body: object): RequestInit {
  // With `keepalive` it still arrives when the visitor leaves right after tapping.
  return { method: "POST", body: JSON.stringify(body), keepalive: true };
}
