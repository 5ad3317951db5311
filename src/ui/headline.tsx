import type { ReactNode } from "react";
import { usePageInfo } from "./page-info";
import { Picture } from "./picture";
import { RiskNote } from "./risk-note";

interface HeadlineProps {
  className: string;
  /** A form follows it, and has to stay on a phone's first screen. */
  isCompact?: boolean;
  /** The opening has a place of its own for the page's picture: on every screen, or on a desk. */
  hasPicture?: "always" | "on-desk";
  /** The second half of our own headline. In the operator's, that is what follows a line break. */
  accent?: string;
  children: string;
}

/** The longer the operator's headline, the smaller it is set. */
const sizes = [
  { upTo: 44, phone: "", desk: "" },
  { upTo: 90, phone: "max-md:text-[0.82em]/[1.06]", desk: "md:text-[0.82em]/[1.06]" },
  { upTo: 140, phone: "max-md:text-[0.66em]/[1.1]", desk: "md:text-[0.66em]/[1.1]" },
  {
    upTo: Infinity,
    phone: "max-md:text-[max(0.54em,1.125rem)]/[1.15]",
    desk: "md:text-[0.56em]/[1.12]",
  },
];

function sizeFor(screen: "phone" | "desk", length: number): string | undefined {
  return sizes.find(({ upTo }) => length <= upTo)?.[screen];
}

/** A page's `h1`, with the picture and the risk line that go with the operator's own words. */
export function Headline(props: HeadlineProps): ReactNode {
  const { className, isCompact, hasPicture } = props;
  const [first, ...rest] = props.children.split("\n");
  const accent = [...rest, props.accent].join(" ").trim();
  const words = accent ? (
    <>
      {`${first} `}
      <span className="block text-emphasis">{accent}</span>
    </>
  ) : (
    first
  );
  const { length = 0, picture, quotesReturn } = usePageInfo().headline ?? {};
  const beside = hasPicture === "always" ? undefined : picture;
  const weight = beside ? 1.5 : 1;
  const onPhone = length * weight * (isCompact ? 2 : 1);
  const heading = length ? (
    <h1 className={`${className} max-w-none! min-w-0`}>
      <span className={`block ${sizeFor("phone", onPhone)} ${sizeFor("desk", length * weight)}`}>
        {words}
      </span>
    </h1>
  ) : (
    <h1 className={className}>{words}</h1>
  );
  return (
    <>
      {beside ? (
        <div className="flex items-center justify-between gap-4 text-left md:my-3 md:inline-flex md:flex-row-reverse md:gap-6 md:align-top md:*:mt-0">
          {heading}
          <Picture
            picture={beside}
            alt=""
            sizes="(min-width: 48rem) 14rem, 9rem"
            className={`my-1 size-20 shrink-0 rounded-xl object-cover ring-1 ring-line short:size-14 ${hasPicture ? "md:hidden" : "md:size-28 md:rounded-2xl"}`}
          />
        </div>
      ) : (
        heading
      )}
      {quotesReturn && <RiskNote className="mt-1.5 max-md:text-[0.6875rem] max-md:leading-tight" />}
    </>
  );
}
