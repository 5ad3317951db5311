const timeoutMs = 15_000;

/** What `read` makes of the response, or null when the network fails or takes too long. */
export async function timedFetch<Result>(
  address: string,
  request: RequestInit | undefined,
  read: (response: Response) => Result | Promise<Result>,
): Promise<Result | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    return await read(await fetch(address, { ...request, signal: abort.signal }));
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export function postOf(body: object): RequestInit {
  // With `keepalive` it still arrives when the visitor leaves right after tapping.
  return { method: "POST", body: JSON.stringify(body), keepalive: true };
}
