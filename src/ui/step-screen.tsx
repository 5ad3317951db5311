import { type MouseEvent, type ReactNode, type SubmitEvent, useEffect, useRef } from "react";

interface StepHeadingProps {
  className?: string;
  children: ReactNode;
}

/** Takes the focus when it appears, so that a screen reader announces the new step. */
export function StepHeading({ className = "heading-2", children }: StepHeadingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo({ top: 0, behavior: "instant" });
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} className={className}>
      {children}
    </h1>
  );
}

/** The second tap of a double tap lands on the next step's button. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface StepScreenProps {
  eyebrow: string;
  heading: ReactNode;
  headingClass?: string;
  action: string;
  disabled?: boolean;
  onAction: () => void;
  /** Small print under the button. */
  note?: ReactNode;
  children: ReactNode;
}

/** One step with one action. It is a form, so Enter moves on. Give each step its own key. */
export function StepScreen(props: StepScreenProps): ReactNode {
  const { eyebrow, heading, headingClass, action, disabled, onAction, note, children } = props;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!disabled) onAction();
  }

  return (
    <form noValidate onSubmit={submit} className="flex animate-rise flex-col max-md:grow">
      <p className="eyebrow mb-2.5">{eyebrow}</p>
      <StepHeading className={headingClass}>{heading}</StepHeading>
      <div className="flex grow flex-col pb-5 md:pb-8">{children}</div>
      <button
        type="submit"
        disabled={disabled}
        onClick={ignoreSecondTap}
        className="button button-primary needs-scripts"
      >
        {action}
      </button>
      {note}
    </form>
  );
}
