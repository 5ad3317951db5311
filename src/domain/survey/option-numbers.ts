import type { ChoiceQuestion } from "~/domain/reports/funnels";

/** Which option of a question each wording stands for. */
export type OptionNumbers = ReadonlyMap<string, number>;

export type SurveyWordings = Record<ChoiceQuestion, OptionNumbers>;

/**
 * Adds a list of options as it is worded now. A known wording keeps its number wherever it stands, so
 * reordering moves no counts. A new one rewords the option that has left the list.
 */
export function withOptions(known: OptionNumbers, options: readonly string[]): OptionNumbers {
  const numbers = new Map(known);
  const isFree = (number: number): boolean => !options.some((one) => numbers.get(one) === number);
  options.forEach((wording, position) => {
    if (!numbers.has(wording) && isFree(position)) numbers.set(wording, position);
  });
  for (const wording of options) {
    if (!numbers.has(wording))
      numbers.set(
        wording,
        options.findIndex((_, number) => isFree(number)),
      );
  }
  return numbers;
}

/** How the option that was answered reads in this list. One that the list lacks keeps its words. */
export function presentWording(
  answer: string,
  numbers: OptionNumbers,
  options: readonly string[],
): string {
  if (options.includes(answer) || !numbers.has(answer)) return answer;
  return options.find((option) => numbers.get(option) === numbers.get(answer)) ?? answer;
}
