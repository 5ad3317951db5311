import type { ReactNode } from "react";
import { quizStore } from "~/site/features/quiz/quiz-store";
import { Completion, type CompletionProps } from "./completion.island";

const { key, handOver } = quizStore.flow;

/** It looks wherever the store does. Only a browser that holds a quiz may have an entry to wait for. */
const markIfQuiz = `try {
  const found = location.hash || history.state?.${key} || localStorage.${key} || localStorage.${handOver.key};
  if (found) document.documentElement.dataset.hasQuiz = "";
} catch {}`;

/** Someone who was sent this page's address reads at once how to take part, without waiting for React. */
export function CompletionView(props: CompletionProps): ReactNode {
  return (
    <>
      <script>{markIfQuiz}</script>
      <Completion {...props} />
    </>
  );
}
