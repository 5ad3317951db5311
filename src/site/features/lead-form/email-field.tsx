import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { suggestEmail } from "~/domain/leads/email-hint";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";

interface EmailFieldProps extends ComponentProps<typeof Field> {
  /** `{email}` in it stands for the suggested address. */
  hintText: string;
}

/** A likely slip such as `gmial.com` gets a hint that one tap applies, never a refusal. */
export function EmailField({ hintText, ...field }: EmailFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [suggestion, setSuggestion] = useState<string | null>(null);

  function accept(): void {
    if (input.current && suggestion) input.current.value = suggestion;
    input.current?.focus();
    setSuggestion(null);
  }

  return (
    <Field
      ref={input}
      autoCapitalize="none"
      spellCheck={false}
      onInput={(event) => setSuggestion(suggestEmail(event.currentTarget.value))}
      hint={
        suggestion && (
          <button
            type="button"
            onClick={accept}
            className="link pt-1 text-left wrap-anywhere text-emphasis"
          >
            {fill(hintText, { email: suggestion })}
          </button>
        )
      }
      {...field}
    />
  );
}
