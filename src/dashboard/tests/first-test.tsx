import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { testPaths } from "~/dashboard/shell/test-links";
import { testsCopy } from "./copy";

function Phone({ x, name, headline }: { x: number; name: string; headline: string }): ReactNode {
  return (
    <g transform={`translate(${x} 52)`}>
      <rect width="96" height="128" rx="12" className="fill-dark" />
      <path d={headline} strokeWidth="6" className="stroke-surface" />
      <path d="M16 58h64v14H16zM16 79h64v14H16z" className="stroke-surface opacity-55" />
      <path d="M22 108h52" strokeWidth="13" className="stroke-accent" />
      <circle cx="48" r="12" className="fill-surface stroke-dark" />
      <text x="48" y="4.5" textAnchor="middle" className="serif fill-dark text-base">
        {name}
      </text>
    </g>
  );
}

/** Visitors who part ways to two versions of a page. */
function Fork(): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 224 180"
      fill="none"
      strokeWidth="1.25"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="mx-auto w-44 md:w-72"
    >
      <path d="M112 6v6c0 20-64 4-64 28M112 12c0 20 64 4 64 28" className="stroke-dark" />
      <circle cx="112" cy="5" r="4" className="fill-dark" />
      <Phone x={0} name="a" headline="M19 28h44M19 41h28" />
      <Phone x={128} name="b" headline="M19 28h58M19 41h50" />
    </svg>
  );
}

export function FirstTest(): ReactNode {
  const { heading, text, steps, action } = useCopy(testsCopy).empty;
  return (
    <section className="card grid grid-cols-1 items-center gap-6 p-5 md:grid-cols-[2fr_3fr] md:p-10">
      <Fork />
      <div className="grid max-w-xl grid-cols-1 gap-5">
        <div>
          <h2 className="serif text-2xl md:text-3xl">{heading}</h2>
          <p className="mt-1 text-sm text-muted">{text}</p>
        </div>
        <ol className="text-sm">
          {steps.map(([name, about], at) => (
            <li key={name} className="flex gap-4 border-t py-3">
              <span className="serif text-xl leading-6 text-muted">{at + 1}</span>
              <span>
                <b className="block font-semibold">{name}</b>
                <span className="text-muted">{about}</span>
              </span>
            </li>
          ))}
        </ol>
        <a href={testPaths.create} className="button button-primary sm:justify-self-start">
          {action}
        </a>
      </div>
    </section>
  );
}
