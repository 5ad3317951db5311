import { crc32 } from "node:zlib";
import sharp from "sharp";

const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 4, background } });

/** Red on the left and blue on the right, so that a test can tell which way it is turned. */
export async function twoTone(width = 600, height = 400) {
  const input = await plain(width / 2, height, "#0000ff")
    .png()
    .toBuffer();
  const halves = plain(width, height, "#ff0000").composite([{ input, left: width / 2, top: 0 }]);
  return sharp(await halves.png().toBuffer()).removeAlpha();
}

export const logo = (fill: string, extra = "") =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 30">${extra}<circle cx="15" cy="15" r="13" fill="${fill}"/><rect x="36" y="9" width="84" height="12" rx="3" fill="${fill}"/></svg>`,
  );

/** A few bytes whose header claims this size. */
export async function claimingSize(width: number, height: number) {
  const png = await plain(8, 8, "#000").png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** The red, green, blue and alpha at a point, given as parts of the width and height. */
export async function colorAt(file: Uint8Array, x: number, y: number) {
  const { data, info } = await sharp(file)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * 4;
  return [...data.subarray(at, at + 4)];
}

/** The same, without the small errors of compression. */
export async function roughColorAt(file: Uint8Array, x: number, y: number) {
  return (await colorAt(file, x, y)).map((value) => Math.round(value / 255) * 255);
}
