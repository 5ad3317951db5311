import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { linesOf } from "~/site/features/band/lines";
import { textCopy } from "./copy";
import { Text } from "./view";

export default defineSection({
  label: { nl: "Tekst", en: "Text" },
  group: "content",
  options: { background: background("light") },
  isRepeatable: true,
  load(page, { background }) {
    const { body, ...copy } = page.copy(textCopy);
    const paragraphs = linesOf(body);
    return paragraphs.length > 0 ? { copy, paragraphs, background } : undefined;
  },
  View: Text,
});
