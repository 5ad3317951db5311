/** The paragraphs or points of a text, without the dashes that people type before a point. */
export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.replace(/^\s*[-*•]\s+/, "").trim() || []);
}
