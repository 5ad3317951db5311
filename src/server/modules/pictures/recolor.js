/** @typedef {[red: number, green: number, blue: number]} Rgb */
/**
 * Two colours that meet in a drawing, and the two that take their place.
 * @typedef {{ from: [Rgb, Rgb], to: [Rgb, Rgb] }} Blend
 */

/** @param {[Rgb, Rgb]} ends @param {number} part @returns {number[]} */
function between([one, other], part) {
  return one.map((value, channel) => value + ((other[channel] ?? 0) - value) * part);
}

/** @param {number[]} one @param {number[]} other @returns {number[]} */
function minus(one, other) {
  return one.map((value, channel) => value - (other[channel] ?? 0));
}

/** @param {number[]} one @param {number[]} other @returns {number} */
function dot(one, other) {
  return one.reduce((sum, value, channel) => sum + value * (other[channel] ?? 0), 0);
}

/** @param {number[]} color @param {Blend[]} blends @returns {number[]} */
function replacement(color, blends) {
  const matches = blends.map(({ from, to }) => {
    const span = minus(from[1], from[0]);
    const part = Math.min(1, Math.max(0, dot(minus(color, from[0]), span) / dot(span, span)));
    const miss = minus(color, between(from, part));
    return { distance: dot(miss, miss), color: between(to, part).map(Math.round) };
  });
  return matches.reduce((best, match) => (match.distance < best.distance ? match : best)).color;
}

/**
 * Gives a drawing other colours and keeps its smooth edges: each pixel is a mix of two known
 * colours, and becomes the same mix of their replacements.
 * @param {Buffer} pixels @param {Blend[]} blends
 */
export function recolor(pixels, blends) {
  /** @type {Map<number, number[]>} */
  const replaced = new Map();
  for (let at = 0; at < pixels.length; at += 3) {
    const color = pixels.readUIntBE(at, 3);
    const known = replaced.get(color) ?? replacement([...pixels.subarray(at, at + 3)], blends);
    replaced.set(color, known);
    pixels.set(known, at);
  }
}
