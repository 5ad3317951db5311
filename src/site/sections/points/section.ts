import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { linesOf } from "~/site/features/band/lines";
import { onOff } from "~/site/options";
import { pointsCopy } from "./copy";
import { Points } from "./view";

export default defineSection({
  label: { nl: "Opsomming", en: "List of points" },
  group: "content",
  options: {
    numbered: onOff({ nl: "Genummerd", en: "Numbered" }),
    background: background("shaded"),
  },
  isRepeatable: true,
  load(page, { numbered, background }) {
    const { list, ...copy } = page.copy(pointsCopy);
    const points = linesOf(list);
    return points.length > 0 ? { copy, points, numbered, background } : undefined;
  },
  View: Points,
});
