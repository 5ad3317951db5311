/** Drops capitals, accents and the typographic apostrophe, which few people type. */
export function plainText(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

/** Gives the test of whether a text holds every word that was typed. */
export function holdsWords(typed: string): (text: string) => boolean {
  const words = plainText(typed).split(/\s+/);
  return (text) => {
    const searched = plainText(text);
    return words.every((word) => searched.includes(word));
  };
}
