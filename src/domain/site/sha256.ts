const primes: number[] = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);

const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

type State = [number, number, number, number, number, number, number, number];

function padded(text: string): DataView {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const view = new DataView(blocks.buffer);
  view.setUint32(blocks.length - 4, bytes.length * 8);
  return view;
}

function compress(state: State, message: DataView, offset: number): State {
  const words: number[] = [];
  const back = (steps: number): number => words[words.length - steps] ?? 0;
  const spread = (word: number, x: number, y: number, z: number): number =>
    rotate(word, x) ^ rotate(word, y) ^ (word >>> z);
  const mix = (word: number, x: number, y: number, z: number): number =>
    rotate(word, x) ^ rotate(word, y) ^ rotate(word, z);

  let [a, b, c, d, e, f, g, h] = state;
  for (const [round, prime] of primes.entries()) {
    const word =
      round < 16
        ? message.getInt32(offset + round * 4)
        : (back(16) + spread(back(15), 7, 18, 3) + back(7) + spread(back(2), 17, 19, 10)) | 0;
    words.push(word);
    const high =
      h + mix(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + fractionBits(Math.cbrt(prime)) + word;
    const low = mix(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(high + low) | 0, a, b, c, (d + high) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + (state[index] ?? 0)) | 0) as State;
}

/** In hexadecimal. Browsers keep `crypto.subtle` from pages on plain HTTP. */
export function sha256(text: string): string {
  const message = padded(text);
  let state = primes.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime))) as State;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    state = compress(state, message, offset);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

export function accessCodeHash(code: string, salt: string): string {
  return sha256(`${salt} ${code.trim().normalize()}`);
}
