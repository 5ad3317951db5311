type Load = () => Promise<Uint8Array | undefined>;

/** The files that were asked for last, within a number of bytes. */
export class MediaCache {
  private readonly files = new Map<string, Uint8Array>();
  private readonly loading = new Map<string, ReturnType<Load>>();
  private bytes = 0;

  constructor(private readonly maxBytes: number) {}

  /** Requests that arrive together share one load. What is not found is not remembered. */
  async get(key: string, load: Load): ReturnType<Load> {
    const file = this.files.get(key) ?? (await this.loadOnce(key, load));
    if (file) this.keep(key, file);
    return file;
  }

  forget(prefix: string): void {
    for (const key of this.files.keys()) if (key.startsWith(prefix)) this.drop(key);
  }

  private loadOnce(key: string, load: Load): ReturnType<Load> {
    const loading = this.loading.get(key) ?? load().finally(() => this.loading.delete(key));
    this.loading.set(key, loading);
    return loading;
  }

  /** A map keeps the order of insertion, so its first key has gone unused the longest. */
  private keep(key: string, file: Uint8Array): void {
    this.drop(key);
    this.files.set(key, file);
    this.bytes += file.length;
    for (const oldest of this.files.keys()) {
      if (this.bytes <= this.maxBytes) return;
      this.drop(oldest);
    }
  }

  private drop(key: string): void {
    this.bytes -= this.files.get(key)?.length ?? 0;
    this.files.delete(key);
  }
}

export const mediaCache: MediaCache = new MediaCache(16_000_000);
