import {
  type ComponentProps,
  type Context,
  createContext,
  type ReactNode,
  type SubmitEvent,
  use,
  useEffect,
  useRef,
} from "react";
import { usePageInfo } from "./page-info";
import { RiskNote } from "./risk-note";

interface StepHeadingProps {
  className?: string;
  children: ReactNode;
}

/** `h2` for the steps under a headline of the page's own. */
export const StepLevel: Context<"h1" | "h2"> = createContext<"h1" | "h2">("h1");

/** Takes the focus when it appears, so that a screen reader announces the new step. */
export function StepHeading({ className = "heading-2", children }: StepHeadingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const Heading = use(StepLevel);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <Heading ref={heading} tabIndex={-1} className={className}>
      {children}
    </Heading>
  );
}

/** A way out of a step that should not compete with its main action. */
export function QuietButton(props: ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      {...props}
      className="link mt-3 max-w-full self-center py-1 text-sm wrap-anywhere text-muted"
    />
  );
}

/** The risk line of a step: for one that shows a return of ours, or while the operator names one. */
export function StepRiskNote({ showsReturn }: { showsReturn?: boolean }): ReactNode {
  const { stepsQuoteReturn } = usePageInfo();
  if (!showsReturn && !stepsQuoteReturn) return null;
  return <RiskNote className="-mx-3 mt-2.5 text-center max-sm:text-[0.6875rem]" />;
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
  showsReturn?: boolean;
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
      <div className="flex grow flex-col pb-5 short:pb-3 md:pb-8">{children}</div>
      <button type="submit" disabled={disabled} className="button button-primary needs-scripts">
        {action}
      </button>
      {note}
      <StepRiskNote showsReturn={props.showsReturn} />
    </form>
  );
}
