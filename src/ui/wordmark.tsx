import type { ReactNode } from "react";
import { usePageInfo } from "./page-info";

/** The brand. On a capture page it is no link: the form is the only way on. */
export function Wordmark({ href }: { href?: string }): ReactNode {
  const { product, images } = usePageInfo();
  const Tag = href ? "a" : "p";
  return (
    <Tag href={href} translate="no" className="serif text-xl leading-7 text-balance md:text-2xl">
      {images.logo ? (
        <img
          src={images.logo}
          alt={product}
          className="h-7 max-w-48 object-contain object-left md:h-9"
        />
      ) : (
        product
      )}
    </Tag>
  );
}
