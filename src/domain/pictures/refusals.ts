/** A file manager may count 20 MB in either of two ways. This is the larger. */
export const maxPictureBytes: number = 20 * 1024 * 1024;

export const maxPictures = 500;

/** A camera's JPEG, of up to 64 megapixels, is read in strips. Others may be held whole. */
export function maxPixels(isPlainJpeg: boolean): number {
  return isPlainJpeg ? 70_000_000 : 36_000_000;
}

const nl = {
  noFile: "Kies eerst een bestand.",
  empty: "Dit bestand is leeg. Download of exporteer de afbeelding opnieuw.",
  tooLarge: "Dit bestand is groter dan 20 MB. Sla de afbeelding kleiner op, bijvoorbeeld als JPEG.",
  tooManyPixels: "Deze afbeelding heeft te veel pixels. Maak de langste kant hooguit 4000 pixels.",
  unknownFormat:
    "Dit is geen afbeelding die we kunnen lezen. Kies een JPEG, PNG, WebP, AVIF, GIF of SVG.",
  heic: "Dit is een HEIC-foto, en die kunnen we niet lezen. Kies de foto op je iPhone uit de fotobibliotheek, dan wordt het vanzelf een JPEG. Of exporteer hem op je computer als JPEG.",
  broken: "Dit bestand is beschadigd of onvolledig. Download of exporteer de afbeelding opnieuw.",
  tooComplex: "Het omzetten van deze afbeelding duurt te lang. Probeer het met een PNG of JPEG.",
  full: `De bibliotheek zit vol met ${maxPictures} afbeeldingen. Verwijder er een die je niet gebruikt.`,
  busy: "Er worden al een paar afbeeldingen verwerkt. Probeer het over een halve minuut opnieuw.",
};

export type PictureRefusal = keyof typeof nl;

export const pictureRefusals: Record<"nl" | "en", Record<PictureRefusal, string>> = {
  nl,
  en: {
    noFile: "Choose a file first.",
    empty: "This file is empty. Download or export the picture again.",
    tooLarge: "This file is over 20 MB. Save a smaller copy of the picture, such as a JPEG.",
    tooManyPixels:
      "This picture has too many pixels. Scale it down to at most 4,000 pixels on its longest side.",
    unknownFormat:
      "This is not a picture that we can read. Choose a JPEG, PNG, WebP, AVIF, GIF or SVG.",
    heic: "This is a HEIC photo, which we cannot read. Upload it from your iPhone's photo library, which turns it into a JPEG. Or open it on your computer and export it as a JPEG.",
    broken: "This file is damaged or incomplete. Download or export the picture again.",
    tooComplex: "This picture takes too long to convert. Export it as a PNG or JPEG.",
    full: `The library is full, with ${maxPictures} pictures. Delete one that you do not use.`,
    busy: "A few pictures are being processed already. Try again in half a minute.",
  },
};
