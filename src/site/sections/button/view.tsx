import type { ReactNode } from "react";
import { Band, BandHeading, type BandProps, Paragraphs } from "~/site/features/band/band";
import { MainButton } from "~/ui/main-button";
import type { Target } from "./target";

interface ButtonProps extends BandProps {
  copy: { eyebrow: string; heading: string; label: string };
  paragraphs: string[];
  target: Target;
}

export function Button({ copy, paragraphs, target, ...band }: ButtonProps): ReactNode {
  const { href, plan } = target;
  return (
    <Band name="button" {...band} className="max-w-3xl text-center">
      <BandHeading {...copy} />
      <Paragraphs lines={paragraphs} className="mt-4" />
      <MainButton href={href} rel={plan && "nofollow"} className="mt-7">
        {copy.label}
      </MainButton>
      {plan && (
        <p className="mt-4 text-sm text-muted">
          <b className="block text-strong">
            {plan.name}: {plan.amount}
          </b>{" "}
          {plan.terms}
        </p>
      )}
    </Band>
  );
}
