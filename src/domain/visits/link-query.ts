/** The start of a parameter of ours or of a platform, also where it was encoded as part of a value. */
const knownParameter =
  /(?:[?&]|%3F|%26)(?:amp(?:;|%3B))*(utm_[a-z]+|ad_id|[a-z]*clid|[gw]braid)(?:=|%3D)/gi;

/**
 * The parameters of a link as its maker meant them. Links are pasted together by hand and pass
 * through editors, so they come with a second `?`, with `&amp;`, in capitals or behind the `#`.
 */
export function queryOf({ search, hash }: Pick<URL, "search" | "hash">): URLSearchParams {
  const written = (search + hash.replace(/^[^?&]*/, ""))
    .replace(knownParameter, "&$1=")
    .replace(/(?:&|\?(?=[\w-]+=))(?:amp;)*/g, "&");
  const query = new URLSearchParams();
  new URLSearchParams(written).forEach((value, name) => {
    query.append(name.trim().toLowerCase(), value);
  });
  return query;
}
