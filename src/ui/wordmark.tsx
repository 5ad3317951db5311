import type { ReactNode } from "react";
import { usePageInfo } from "./page-info";
import { Picture } from "./picture";

interface WordmarkProps {
  href?: string;
  /** The background that it stands on. */
  on?: "dark" | "light";
}

/** The brand. On a capture page it is no link: the form is the only way on. */
export function Wordmark({ href, on = "dark" }: WordmarkProps): ReactNode {
  const { product, images } = usePageInfo();
  const logo = (on === "light" && images.logoOnLight) || images.logo;
  const Tag = href ? "a" : "p";
  return (
    <Tag href={href} translate="no" className="serif text-xl leading-7 text-balance md:text-2xl">
      {logo ? (
        <Picture
          picture={logo}
          alt={product}
          sizes="12rem"
          className="inline-block h-7 w-auto max-w-48 object-contain object-left align-top md:h-9"
        />
      ) : (
        product
      )}
    </Tag>
  );
}
