import { createHash } from "node:crypto";

/** Chance from a fixed seed, so that a demo of the same size tells the same story. */
export class Dice {
  private bytes: Buffer = Buffer.alloc(0);
  private used: number = 0;
  private refills: number = 0;
  private ids: number = 0;

  /** From 0 up to 1. */
  roll(): number {
    if (this.used === this.bytes.length) {
      const hash = createHash("shake128", { outputLength: 65_536 });
      this.bytes = hash.update(String(this.refills++)).digest();
      this.used = 0;
    }
    this.used += 4;
    return this.bytes.readUInt32LE(this.used - 4) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.roll() < probability;
  }

  /** A `lean` above 1 favours the start of the list. */
  pick<Item>(items: readonly Item[], lean: number = 1): Item {
    return items[Math.floor(this.roll() ** lean * items.length)] as Item;
  }

  /** Counting up, which fills an index several times faster than chance would. */
  uuid(): string {
    return `00000000-0000-4000-8000-${(++this.ids).toString(16).padStart(12, "0")}`;
  }
}
