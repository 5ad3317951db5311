import { pictureView } from "~/domain/pictures/picture";
import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { linesOf } from "~/site/features/band/lines";
import { onOff, pictureOption } from "~/site/options";
import { pictureTextCopy } from "./copy";
import { PictureText } from "./view";

export default defineSection({
  label: { nl: "Afbeelding met tekst", en: "Picture with text" },
  group: "content",
  options: {
    picture: pictureOption({ nl: "Afbeelding", en: "Picture" }),
    flipped: onOff({ nl: "Afbeelding rechts", en: "Picture on the right" }),
    background: background("light"),
  },
  isRepeatable: true,
  load(page, { picture, flipped, background }) {
    const { body, ...copy } = page.copy(pictureTextCopy);
    const view = picture === undefined ? undefined : pictureView(picture);
    return { copy, paragraphs: linesOf(body), picture: view, flipped, background };
  },
  View: PictureText,
});
