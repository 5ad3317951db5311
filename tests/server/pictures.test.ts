import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterEach, expect, test } from "vitest";
import { stringify } from "yaml";
import { paletteOf } from "~/domain/brand/brand-css";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { signIn } from "../support/operator";
import { colorAt, logo, roughColorAt, twoTone } from "../support/pictures";

afterEach(cleanUpFunnels);

const password = "a password for the tests";
const colors = { accent: "#ff6b35", dark: "#2b0a3d", light: "#ffffff" };

const textAt = async (address: string) => (await fetch(address)).text();
const bytesAt = async (address: string) => Buffer.from(await (await fetch(address)).arrayBuffer());
const mediaIn = (html: string) => [...new Set(html.match(/\/media\/[\w./-]+/g))];
const previewIn = (html: string) => /og:image" content="([^"]+)/.exec(html)[1];

test("an upload is served for ever under its address, and the export writes those in use", async () => {
  const funnel = await startFunnel({ env: { ADMIN_PASSWORD: password } });
  const operator = await signIn(funnel.url, password);
  for (const file of [logo("#000"), await (await twoTone()).jpeg().toBuffer()]) {
    await operator.prepareUpload(await operator.open("/admin/pictures"), "/admin/pictures", file)();
  }
  const [photo, unused] = JSON.parse((await operator.open("/admin/pictures/list")).text).pictures;
  const settings = { images: { hero: photo.reference, share: photo.reference } };
  writeFileSync(join(funnel.dir, "funnel.yaml"), stringify(settings));
  await expect
    .poll(() => textAt(funnel.url), { timeout: 20_000 })
    .toContain('width="600" height="400"');

  const addresses = mediaIn(await textAt(funnel.url));
  const served = await Promise.all(addresses.map((address) => fetch(funnel.url + address)));
  const headers = (name) => [...new Set(served.map((reply) => reply.headers.get(name)))].sort();
  expect(headers("content-type")).toEqual(["image/avif", "image/jpeg", "image/webp"]);
  expect(headers("cache-control")).toEqual(["public, max-age=31536000, immutable"]);
  expect(await roughColorAt(await bytesAt(`${funnel.url}/media/hero`), 0.1, 0.5)).toEqual([
    255, 0, 0, 255,
  ]);
  expect((await fetch(funnel.url + photo.thumbnail.replace("/240.", "/241."))).status).toBe(404);

  expect(await funnel.command("export", "site")).toMatchObject({ code: 0 });
  const isWritten = (address) => existsSync(join(funnel.dir, "site", address));
  expect(addresses.filter((address) => !isWritten(address))).toEqual([]);
  expect(isWritten(unused.thumbnail)).toBe(false);
});

test("a page's file is converted too, and gets a new address when it is replaced", async () => {
  const dir = temporaryFolder();
  const save = async (picture) =>
    writeFileSync(join(dir, "zomer.jpg"), await picture.jpeg().toBuffer());
  await save((await twoTone()).withMetadata({ orientation: 6 }));
  const settings = { pages: { "/zomer": { from: "/", sharePicture: "zomer.jpg" } } };
  const { url } = await startFunnel({ dir, settings });
  const preview = async () => previewIn(await textAt(`${url}/zomer`));
  const first = await preview();
  expect(await sharp(await bytesAt(first)).metadata()).toMatchObject({ width: 400, height: 600 });

  await save(await twoTone(300, 100));
  await expect.poll(preview, { timeout: 20_000 }).not.toBe(first);
  expect(await sharp(await bytesAt(await preview())).metadata()).toMatchObject({ width: 300 });

  writeFileSync(join(dir, "zomer.jpg"), "no picture");
  expect((await runCommand(["check"], { dir })).stderr).toMatch(/sharePicture: .* is damaged/);
});

test("a photo under images is served and exported upright, without its metadata", async () => {
  const dir = temporaryFolder();
  const photo = (await twoTone())
    .withExif({ IFD0: { Artist: "T. Tester" } })
    .withMetadata({ orientation: 6 });
  writeFileSync(join(dir, "hero.jpg"), await photo.jpeg().toBuffer());
  expect(String(readFileSync(join(dir, "hero.jpg")))).toContain("T. Tester");
  const { url, command } = await startFunnel({ dir, settings: { images: { hero: "hero.jpg" } } });
  await command("export", "site");
  const exported = readFileSync(join(dir, "site/media/hero.jpg"));
  for (const bytes of [await bytesAt(`${url}/media/hero`), exported]) {
    const { format, width, exif } = await sharp(bytes).metadata();
    expect([format, width, exif]).toEqual(["jpeg", 400, undefined]);
  }
});

test("a rebranded site has its own colours in its icon and link preview, also when exported", async () => {
  const { url, dir, command } = await startFunnel({ settings: { brand: { colors } } });
  const html = await textAt(url);
  expect(html).toContain('<meta name="theme-color" content="#2b0a3d"/>');
  const icon = await textAt(url + /rel="icon" href="([^"]+)/.exec(html)[1]);
  expect(icon.match(/#\w{6}/g)).toEqual([colors.dark, colors.accent]);

  const preview = await bytesAt(previewIn(html));
  expect(await colorAt(preview, 0.01, 0.99)).toEqual([0x2b, 0x0a, 0x3d, 255]);
  const pixels = (await sharp(preview).raw().toBuffer()).toString("hex").match(/.{6}/g);
  const used = new Set(pixels);
  expect(used).toContain(paletteOf(colors).onDark.emphasis.slice(1));
  expect(["e3b04b", "0b1526", "1b2f58", "80560a"].filter((one) => used.has(one))).toEqual([]);

  await command("export", "site");
  expect(readdirSync(join(dir, "site/media/brand"))).toHaveLength(5);
});

test("an exported SVG is wrapped, so that it cannot run on a host that sends no policy", async () => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, "logo.svg"), logo("#f00", "<script>alert(1)</script>"));
  await runCommand(["export", "site"], { dir, settings: { images: { logo: "logo.svg" } } });
  const written = readFileSync(join(dir, "site/media/logo.svg"));
  expect(String(written)).not.toContain("script");
  expect(await roughColorAt(written, 0.6, 0.5)).toEqual([255, 0, 0, 255]);
});
