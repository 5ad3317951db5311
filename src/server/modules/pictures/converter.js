// The only code that loads sharp. It runs as a process of its own, which can be stopped halfway and
// gives all its memory back. The job is its argument, and the picture comes on standard input.
import { buffer } from "node:stream/consumers";
import { serialize } from "node:v8";
import sharp from "sharp";
import { recolor } from "./recolor.js";

/** @typedef {import("./convert").Jobs} Jobs */

sharp.cache(false);
sharp.concurrency(1);
sharp.block({ operation: ["VipsForeignLoad"] });
const loaders = ["Jpeg", "Png", "Webp", "Heif", "Nsgif", "Svg"];
sharp.unblock({ operation: loaders.map((name) => `VipsForeignLoad${name}Buffer`) });

/** Cameras write files with harmless warnings. The caller limits the pixels, from the header. */
const reading = /** @type {const} */ ({ failOn: "error", limitInputPixels: false });

/** @param {Buffer} bytes @returns {Promise<Jobs["inspect"]["result"]>} */
async function inspect(bytes) {
  const { format, compression, isProgressive, autoOrient } = await sharp(bytes, reading).metadata();
  return { format: compression === "hevc" ? "heic" : format, isProgressive, ...autoOrient };
}

/**
 * @param {import("sharp").Sharp} picture
 * @param {import("~/domain/pictures/renditions").Rendition["format"]} format
 * @param {boolean} isPhoto Lettering and flat colours show compression sooner.
 */
function encode(picture, format, isPhoto) {
  const chromaSubsampling = isPhoto ? "4:2:0" : "4:4:4";
  if (format === "avif")
    return picture.avif({ quality: isPhoto ? 52 : 62, effort: 1, chromaSubsampling });
  if (format === "webp")
    return picture.webp({ quality: isPhoto ? 78 : 86, effort: 3, smartSubsample: !isPhoto });
  if (format === "jpeg") return picture.flatten({ background: "#fff" }).jpeg({ quality: 82 });
  return picture.png();
}

/**
 * Bare pixels carry no metadata, and sharp has turned them into sRGB.
 * @param {Buffer} bytes @param {Jobs["render"]["job"]} job @returns {Promise<Buffer[]>}
 */
async function render(bytes, { size, renditions, isPhoto }) {
  const { data, info } = await sharp(bytes, { ...reading, autoOrient: true })
    .resize({ ...size, fit: "fill" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { ...size, channels: info.channels };
  const files = [];
  for (const { format, width, isSquare } of renditions) {
    const height = Math.max(1, Math.round((size.height * width) / size.width));
    const picture = sharp(data, { raw });
    if (isSquare)
      picture.ensureAlpha().resize(width, width, { fit: "contain", background: "#0000" });
    else picture.resize(width, height, { fit: "fill" });
    files.push(await encode(picture, format, isPhoto).toBuffer());
  }
  return files;
}

/** @param {Buffer} bytes @param {Jobs["repaint"]["job"]} job @returns {Promise<Buffer>} */
async function repaint(bytes, { blends }) {
  const { data, info } = await sharp(bytes)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  recolor(data, blends);
  return sharp(data, { raw: { width: info.width, height: info.height, channels: 3 } })
    .png()
    .toBuffer();
}

const tasks = { inspect, render, repaint };
const [task, job] = /** @type {[keyof Jobs, never]} */ (JSON.parse(process.argv[2] ?? ""));
const result = await tasks[task](await buffer(process.stdin), job).catch(() => undefined);
process.stdout.write(serialize(result));
