import { expect, test } from "vitest";
import { knownWord } from "~/domain/trades/trade-words";
import { tradeSuggestions } from "./trade-copy";

test("each Dutch suggestion is read as its English one", () => {
  for (const [kind, words] of Object.entries(tradeSuggestions.nl)) {
    expect(words.map((word) => knownWord(kind, word))).toEqual(tradeSuggestions.en[kind]);
  }
});
