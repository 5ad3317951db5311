import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterEach, expect, test, vi } from "vitest";
import { defaultColors } from "~/domain/brand/colors";
import { iconAddress, linkPreviewAddress, pictureView } from "~/domain/pictures/picture";
import { maxPictureBytes } from "~/domain/pictures/refusals";
import { cleanUpFunnels, temporaryFolder } from "../../../../tests/support/funnel-process";
import {
  claimingSize,
  colorAt,
  logo,
  roughColorAt,
  twoTone,
} from "../../../../tests/support/pictures";
import { onPostgres, testReceiver, testStorage } from "../../../../tests/support/storage";
import { addPicture, listPictures, readMedia } from ".";

vi.setConfig({ testTimeout: 60_000 });
afterEach(cleanUpFunnels);

const [red, blue] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];

/** Converting is slow, and is the same whichever database keeps the result. */
const conversion = test.skipIf(onPostgres);

async function library() {
  const { database } = await testStorage();
  const add = (bytes, name = "picture.png") => addPicture(database, { name, bytes });
  const read = async (address) =>
    Buffer.from(await readMedia(address, database.read, defaultColors));
  return {
    add,
    read,
    list: () => listPictures(database.read),
    shown: async (bytes) => read(pictureView((await add(bytes)).picture.reference).src),
  };
}

test("a phone's photo is turned upright, made smaller and stripped, in every rendition", async () => {
  const { add, read } = await library();
  const photo = (await twoTone(3000, 1000))
    .withExif({ IFD0: { Artist: "Zoë at home" }, IFD3: { GPSLatitudeRef: "N" } })
    .withMetadata({ orientation: 6 });
  const { picture } = await add(await photo.jpeg().toBuffer());
  expect(picture).toMatchObject({ width: 640, height: 1920 });

  const { sources } = pictureView(picture.reference);
  expect(sources.map(({ type }) => type)).toEqual(["image/avif", "image/webp"]);
  const listed = sources.flatMap(({ srcSet }) => srcSet.split(", ").map((one) => one.split(" ")));
  for (const [address, width] of [...listed, [linkPreviewAddress(picture.reference), "640w"]]) {
    const file = await read(address);
    const found = await sharp(file).metadata();
    expect([`${found.width}w`, found.exif, found.xmp, found.icc]).toEqual([
      width,
      undefined,
      undefined,
      undefined,
    ]);
    expect([await roughColorAt(file, 0.5, 0.1), await roughColorAt(file, 0.5, 0.9)]).toEqual([
      red,
      blue,
    ]);
  }
});

conversion("each kind is known by its content, whatever its name", async () => {
  const { add, read } = await library();
  for (const kind of ["jpg", "png", "webp", "avif", "gif"]) {
    const { picture } = await add(
      await (await twoTone(60, 40)).toFormat(kind).toBuffer(),
      "scan.pdf",
    );
    expect(picture.reference).toMatch(new RegExp(`-60x40.${kind}$`));
    expect(await roughColorAt(await read(picture.thumbnail), 0.1, 0.5)).toEqual(red);
  }
});

conversion.each([
  // Ink cannot make every colour of a screen.
  ["CMYK", 15, (picture) => picture.withIccProfile("cmyk").toColourspace("cmyk").jpeg()],
  ["Display P3", 5, (picture) => picture.withIccProfile("p3").png()],
  ["16 bits", 5, (picture) => picture.toColourspace("rgb16").png()],
])("a picture in %s keeps its colour", async (_, tolerance, save) => {
  const { shown } = await library();
  const create = { width: 40, height: 40, channels: 3, background: "#c8503c" } as const;
  const color = await colorAt(await shown(await save(sharp({ create })).toBuffer()), 0.5, 0.5);
  for (const [channel, value] of [200, 80, 60].entries()) {
    expect(Math.abs(color[channel] - value)).toBeLessThan(tolerance);
  }
});

conversion("a logo stays transparent, also a grey one, and its icon is square", async () => {
  const { add, read, shown } = await library();
  const grey = await sharp(logo("#fff")).toColourspace("b-w").png().toBuffer();
  for (const file of [await shown(logo("#fff")), await shown(grey)]) {
    expect((await colorAt(file, 0.99, 0.01))[3]).toBe(0);
    expect(await roughColorAt(file, 0.6, 0.5)).toEqual([255, 255, 255, 255]);
  }
  const icon = await read(iconAddress((await add(grey)).picture.reference));
  expect(await sharp(icon).metadata()).toMatchObject({ format: "png", width: 96, height: 96 });
});

conversion("an SVG becomes pixels, and loads neither an address nor a file", async () => {
  const { shown } = await library();
  const receiver = await testReceiver();
  const file = join(temporaryFolder(), "private.png");
  writeFileSync(file, await (await twoTone()).png().toBuffer());
  const images = [receiver.url, file, `file://${file}`].map(
    (href) => `<image href="${href}" width="120" height="30" preserveAspectRatio="none"/>`,
  );
  const served = await shown(logo("#fff", `<script>alert(1)</script>${images.join("")}`));
  expect(await sharp(served).metadata()).toMatchObject({ format: "webp", width: 960 });
  expect((await colorAt(served, 0.99, 0.01))[3]).toBe(0);
  expect(receiver.requests).toEqual([]);
});

test("the same file twice, even at once, is one picture", async () => {
  const { add, list } = await library();
  const bytes = await (await twoTone(60, 40)).png().toBuffer();
  const [first, second] = await Promise.all([add(bytes, "a.png"), add(bytes, "b.png")]);
  expect(second).toEqual(first);
  expect(await list()).toEqual([first.picture]);
});

conversion("a file that cannot be used is refused by its cause, and leaves nothing", async () => {
  const { add, list } = await library();
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  const grainy = () => sharp({ create: { width: 200, height: 200, channels: 3, noise } });
  const cutOff = async (format) => {
    const whole = await grainy().toFormat(format).toBuffer();
    return whole.subarray(0, whole.length * 0.6);
  };
  const files = [
    ["empty", Buffer.alloc(0)],
    ["tooLarge", Buffer.alloc(maxPictureBytes + 1)],
    ["tooManyPixels", await claimingSize(30_000, 30_000)],
    ["unknownFormat", Buffer.from("%PDF-1.7")],
    ["unknownFormat", await grainy().tiff().toBuffer()],
    ["heic", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1")],
    ["broken", logo("#fff").subarray(0, 90)],
    ...(await Promise.all(
      ["jpeg", "png", "webp", "avif", "gif"].map(async (format) => [
        "broken",
        await cutOff(format),
      ]),
    )),
  ];
  const refusals = [];
  for (const [, bytes] of files) refusals.push((await add(bytes)).refusal);
  expect(refusals).toEqual(files.map(([refusal]) => refusal));
  expect(await list()).toEqual([]);
});

test("only a few uploads wait at a time", async () => {
  const { add } = await library();
  const results = await Promise.all([1, 2, 3, 4].map(() => add(Buffer.from("text"))));
  expect(results.map(({ refusal }) => refusal === "busy")).toEqual([false, false, false, true]);
});
