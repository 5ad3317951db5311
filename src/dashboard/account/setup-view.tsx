import type { ReactNode } from "react";
import { encode } from "uqr";
import { useCopy } from "~/dashboard/shell/context";
import { CopyField } from "~/dashboard/shell/parts/copy-field";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import type { AuthenticatorSetup, Refusal } from "~/server/modules/accounts";
import { Field } from "~/ui/field";
import { accountPaths } from "./addresses";
import { accountCopy } from "./copy";
import { CurrentPassword } from "./view";

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  // A screen gets no scratches, and less correction gives larger squares.
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      className="w-full max-w-72 rounded-xl border"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}

export interface SetupMistakes {
  refusal?: Refusal;
  isWrongCode?: boolean;
}

interface SetupProps extends AuthenticatorSetup, SetupMistakes {
  id: string;
  appAddress: string;
}

export function SetupView({
  id,
  secret,
  recoveryCodes,
  appAddress,
  refusal,
  isWrongCode,
}: SetupProps): ReactNode {
  const { title, authenticator: text } = useCopy(accountCopy);
  return (
    <>
      <Title back={{ href: accountPaths.home, label: title }}>{text.heading}</Title>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
        <Panel heading={text.scan} text={text.scanText}>
          <QrCode text={appAddress} label={text.qr} />
          <p className="text-sm text-muted">
            {text.byHand}
            <code className="block max-w-44 text-strong select-all">
              {secret.replace(/.{4}(?=.)/g, "$& ")}
            </code>
          </p>
          <a href={appAddress} className="link justify-self-start py-1 text-sm lg:hidden">
            {text.openApp}
          </a>
        </Panel>
        <Panel heading={text.keep} text={text.keepText}>
          <CopyField
            value={recoveryCodes.join("\n")}
            rows={recoveryCodes.length}
            text={{ ...text, label: text.recoveryCodes }}
            isAside
          />
        </Panel>
        <Panel heading={text.confirm}>
          <PostForm
            action={accountPaths.authenticator}
            values={{ setup: id }}
            className="grid grid-cols-1 gap-4"
          >
            <Field
              name="code"
              label={text.code}
              inputMode="numeric"
              autoComplete="one-time-code"
              required
              autoFocus={isWrongCode}
              error={isWrongCode ? text.wrongCode : undefined}
            />
            <CurrentPassword refusal={refusal} />
            <button type="submit" className="button button-primary justify-self-start">
              {text.turnOn}
            </button>
          </PostForm>
        </Panel>
      </div>
    </>
  );
}
