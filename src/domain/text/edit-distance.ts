/** Typing slips between two words: a letter added, dropped, changed, or swapped with the next. */
export function editDistance(one: string, other: string): number {
  const width = other.length + 1;
  const table: number[] = [];
  const at = (row: number, column: number): number => table[row * width + column] ?? 0;
  for (let row = 0; row <= one.length; row++) {
    for (let column = 0; column < width; column++) {
      if (row === 0 || column === 0) {
        table.push(row + column);
        continue;
      }
      const swapped = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      table.push(
        Math.min(
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          at(row - 1, column - 1) + (one[row - 1] === other[column - 1] ? 0 : 1),
          swapped ? at(row - 2, column - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(one.length, other.length);
}

/** The word that this one is a single slip away from. A number at its end is no slip: `monthly2`. */
export function mistypedWord<Word extends string>(
  typed: string,
  words: readonly Word[],
): Word | undefined {
  const lettersOf = (word: string): string => word.replace(/\d+$/, "");
  return words.find(
    (word) =>
      Math.abs(word.length - typed.length) <= 1 &&
      lettersOf(typed) !== lettersOf(word) &&
      editDistance(typed.toLowerCase(), word) <= 1,
  );
}
