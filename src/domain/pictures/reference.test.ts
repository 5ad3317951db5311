import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { iconAddress, linkPreviewAddress, pictureView, thumbnailAddress } from "./picture";
import { picture } from "./picture-value";
import { formatReference, parseReference, pictureKinds } from "./reference";
import { fittedSize, renditionAddress, renditionsOf } from "./renditions";

const side = fc.integer({ min: 1, max: 60_000 });
const pictures = fc.record({
  origin: fc.constantFrom("upload", "file"),
  hash: fc.stringMatching(/^[0-9a-f]{20}$/),
  kind: fc.constantFrom(...pictureKinds),
  size: fc
    .tuple(side, side, fc.boolean())
    .map(([width, height, isVector]) => fittedSize({ width, height }, isVector)),
});

test("a reference reads back, and every address made from it is one of its renditions", () => {
  fc.assert(
    fc.property(pictures, (known) => {
      const reference = formatReference(known);
      expect(parseReference(reference)).toEqual(known);
      const { src, sources } = pictureView(reference);
      const addresses = [
        src,
        ...[thumbnailAddress, linkPreviewAddress, iconAddress].map((address) => address(reference)),
        ...sources.flatMap(({ srcSet }) => srcSet.match(/\/\S+/g)),
      ];
      const made = renditionsOf(known).map(({ name }) => renditionAddress(known.hash, name));
      expect([...new Set(addresses)].sort()).toEqual(made.sort());
    }),
  );
});

test.each([
  "logo.png",
  "/etc/hostname",
  "file:../logo.png",
  "https://example.com/a.png",
  `upload:${"a".repeat(20)}.png`,
])("%s is no value for a picture", (value) => expect(v.is(picture, value)).toBe(false));
