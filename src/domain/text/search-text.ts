/** Letters that Unicode does not take apart into a plain letter and a mark. */
const plainForms: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  ς: "σ",
  þ: "th",
  "‘": "'",
  "’": "'",
};

/** Text as a search compares it: in lower case, without accents or invisible characters. */
export function searchText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => plainForms[letter] ?? letter);
}

/** What is stored to find a lead by. Null where SQL's own `lower` gives the same, as for most. */
export function storedSearchText({ name, email }: { name: string; email: string }): string | null {
  const text = `${name} ${email}`;
  return /\P{ASCII}/u.test(text) ? searchText(text) : null;
}
