import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { number, optional } from "~/site/options";
import { questionsCopy } from "./copy";
import { Questions } from "./view";

export default defineSection({
  label: { nl: "Eigen vragen en antwoorden", en: "Your own questions and answers" },
  group: "content",
  options: {
    /** Left out: as many as the section has of its own, or else ours. */
    count: optional(number({ nl: "Aantal vragen", en: "Number of questions" }, 20)),
    background: background("light"),
  },
  initial: { count: 3 },
  isRepeatable: true,
  load(page, { count, background, texts = {} }) {
    const { items, ...copy } = page.copy(questionsCopy);
    const own = Object.keys(texts).map((key) => Number(/\.(\d+)\./.exec(key)?.[1] ?? -1) + 1);
    const questions = Object.values(items)
      .slice(0, count ?? (Math.max(0, ...own) || undefined))
      .filter(({ question, answer }) => question && answer);
    return questions.length > 0 ? { copy, questions, background } : undefined;
  },
  View: Questions,
});
