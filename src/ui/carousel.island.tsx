import { ArrowLeft, ArrowRight, Pause, Play } from "lucide-react";
import { Children, type ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import { island } from "./island";
import { usePageInfo } from "./page-info";
import { useCarousel } from "./use-carousel";

interface CarouselProps {
  label: string;
  intervalMs: number;
  /** Previous and next buttons, which stop at the ends. Playing always wraps round. */
  arrows?: boolean;
  children: ReactNode;
}

const round =
  "grid size-11 place-items-center rounded-full hover:bg-strong/8 disabled:cursor-default disabled:opacity-35";

export const Carousel = island(function Carousel(props: CarouselProps): ReactNode {
  const { label, intervalMs, arrows, children } = props;
  const { carousel: copy } = usePageInfo().copy;
  const slides = Children.toArray(children).map((content, position) => ({ content, position }));
  const { track, index, playing, setPlaying, goTo, onScroll } = useCarousel(
    slides.length,
    intervalMs,
  );
  const PlayIcon = playing ? Pause : Play;

  return (
    <div>
      <section
        ref={track}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll it, also without scripts.
        tabIndex={0}
        onScroll={onScroll}
        className="relative flex snap-x snap-mandatory overflow-x-auto [scrollbar-width:none] motion-safe:scroll-smooth"
      >
        {slides.map(({ content, position }) => (
          <div key={position} className="grid w-full shrink-0 snap-start grid-cols-1">
            {content}
          </div>
        ))}
      </section>
      {slides.length > 1 && (
        <div className="needs-scripts mt-3 flex items-center gap-2">
          <div className="mr-auto flex">
            {slides.map(({ position }) => (
              <button
                key={position}
                type="button"
                aria-label={fill(copy.slide, { n: position + 1, total: slides.length })}
                aria-current={position === index ? "true" : undefined}
                onClick={() => goTo(position)}
                className="h-11 w-8 pr-2 before:block before:h-1 before:rounded-full before:bg-muted/45 aria-[current]:before:bg-strong"
              />
            ))}
          </div>
          <button
            type="button"
            aria-label={playing ? copy.pause : copy.play}
            onClick={() => setPlaying(!playing)}
            className={round}
          >
            <PlayIcon className="size-4" />
          </button>
          {arrows && (
            <>
              <button
                type="button"
                aria-label={copy.previous}
                disabled={index === 0}
                onClick={() => goTo(index - 1)}
                className={`${round} border border-muted`}
              >
                <ArrowLeft className="size-4" />
              </button>
              <button
                type="button"
                aria-label={copy.next}
                disabled={index === slides.length - 1}
                onClick={() => goTo(index + 1)}
                className={`${round} border border-muted`}
              >
                <ArrowRight className="size-4" />
              </button>
            </>
          )}
        </div>
      )}
    </div>
  );
});
