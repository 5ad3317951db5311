import { createHash } from "node:crypto";

/** Random numbers from a fixed seed, so that a demo of the same size tells the same story. */
export class SeededRandom {
  private bytes: Buffer = Buffer.alloc(0);
  private used: number = 0;
  private refills: number = 0;
  private ids: number = 0;

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    if (this.used === this.bytes.length) {
      const hash = createHash("shake128", { outputLength: 65_536 });
      this.bytes = hash.update(String(this.refills++)).digest();
      this.used = 0;
    }
    this.used += 4;
    return this.bytes.readUInt32LE(this.used - 4) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A `lean` above 1 favours the start of the list. */
  pick<Item>(items: readonly Item[], lean: number = 1): Item {
    return items[Math.floor(this.next() ** lean * items.length)] as Item;
  }

  /** These ids count up, because random ones fill an index several times more slowly. */
  uuid(): string {
    return `00000000-0000-4000-8000-${(++this.ids).toString(16).padStart(12, "0")}`;
  }
}
