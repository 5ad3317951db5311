import { readStored, store } from "~/browser/tracking/storage";

/** Opens another page of ours with a value for it: in storage, or in the hash where that fails. */
export function handOver(path: string, key: string, value: string): void {
  store(key, value);
  location.assign(
    readStored(key) === value ? path : `${path}#${new URLSearchParams({ [key]: value })}`,
  );
}

export function handedOver(key: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(key) ?? readStored(key);
}
