import type { ImageName, Images } from "~/domain/settings/images";
import { iconAddress, linkPreviewAddress, type PictureView, pictureView } from "./picture";
import { parseReference } from "./reference";

export type ImageViews = Partial<Record<ImageName, PictureView>>;

function imageView(name: string, reference: string, fileAddress: string): PictureView {
  const picture = parseReference(reference);
  if (picture?.origin === "upload") {
    if (name === "icon") return { src: iconAddress(reference), sources: [] };
    if (name === "share") return { src: linkPreviewAddress(reference), sources: [] };
    return pictureView(reference);
  }
  const isConverted = picture?.size && picture.kind !== "svg";
  const sources = isConverted ? pictureView(reference).sources : [];
  return { src: fileAddress, sources, ...picture?.size };
}

/** A file keeps its address `/media/NAME`, unless the static export has written it elsewhere. */
export function imageViews(images: Images, exported?: Images): ImageViews {
  const views = Object.entries(images).flatMap(([name, reference]) => {
    const address = exported?.[name as ImageName] ?? `/media/${name}`;
    return reference ? [[name, imageView(name, reference, address)]] : [];
  });
  return Object.fromEntries(views);
}
