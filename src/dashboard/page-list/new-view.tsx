import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { pageLimits } from "~/domain/site/page-entry";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";
import { listPath, newPath } from "./addresses";
import { pageListCopy } from "./copy";
import { type PageKind, Sketch } from "./page-kind";

/** The built-in page that stands for each kind. */
const starts = [
  ["capture", "/capture"],
  ["letter", "/fb2"],
  ["home", "/"],
  ["challenge", "/challenge"],
  ["trial", "/welcome"],
  ["offer", "/offer"],
] as const;

export interface NewPageProps {
  /** The page to copy. */
  from?: { path: string; kind?: PageKind };
  address?: string;
  headline?: string;
  addressError?: string;
  isGone?: boolean;
}

interface StartProps {
  path: string;
  kind?: PageKind;
  name: string;
  about: string;
  isChosen: boolean;
}

function Start({ path, kind, name, about, isChosen }: StartProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-3 rounded-xl border p-3 hover:border-field has-checked:border-dark has-checked:ring-1 has-checked:ring-dark">
      <Sketch kind={kind} className="h-14 sm:h-20" />
      <span className="min-w-0 grow wrap-anywhere">
        <span className="block text-sm font-semibold">{name}</span>
        <span className="block text-xs text-muted sm:text-sm">{about}</span>
      </span>
      <input
        type="radio"
        name="from"
        value={path}
        defaultChecked={isChosen}
        className="size-4.5 shrink-0 self-start accent-dark"
      />
    </label>
  );
}

export function NewPageView(props: NewPageProps): ReactNode {
  const { from, address, headline, addressError, isGone } = props;
  const { create: text, kinds, title, newPage } = useCopy(pageListCopy);
  const chosen = from?.path ?? starts[0][1];
  const isCopy = from && !starts.some(([, path]) => path === chosen);
  return (
    <>
      <Title back={{ href: listPath, label: title }}>{newPage}</Title>
      {isGone && (
        <Note tone="bad" role="alert">
          {text.gone}
        </Note>
      )}
      <PostForm action={newPath} className="card grid grid-cols-1 gap-6 p-4 md:p-6">
        <fieldset className="min-w-0">
          <legend className="heading-3 mb-4">{text.start}</legend>
          <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {isCopy ? (
              <Start
                {...from}
                name={fill(text.copyOf, { path: chosen })}
                about={text.copyText}
                isChosen
              />
            ) : (
              starts.map(([kind, path]) => (
                <Start
                  key={path}
                  {...{ path, kind }}
                  name={kinds[kind]}
                  about={text.starts[kind]}
                  isChosen={path === chosen}
                />
              ))
            )}
          </div>
          {!isCopy && <p className="mt-3 text-sm text-muted">{text.other}</p>}
        </fieldset>
        <div className="grid grid-cols-1 gap-x-3 gap-y-4 border-t pt-6 lg:grid-cols-3 lg:*:last:col-span-2">
          <Field
            name="address"
            label={text.address}
            hint={<p className="pt-1 text-muted">{text.addressHint}</p>}
            error={addressError}
            defaultValue={address}
            autoFocus={addressError !== undefined}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            required
          />
          <Field
            name="headline"
            label={text.headline}
            aside={text.optional}
            hint={<p className="pt-1 text-muted">{text.headlineHint}</p>}
            defaultValue={headline}
            maxLength={pageLimits.headline}
            autoComplete="off"
          />
        </div>
        <button type="submit" className="button button-primary sm:justify-self-start">
          {text.submit}
        </button>
      </PostForm>
    </>
  );
}
