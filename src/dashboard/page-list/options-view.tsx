import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { Action, PostForm } from "~/dashboard/shell/parts/post-form";
import { testLinks } from "~/dashboard/shell/test-links";
import { pathOf } from "~/domain/content/page-documents";
import { fill } from "~/domain/text/copy";
import type { ContentDocument } from "~/server/modules/content";
import { Field } from "~/ui/field";
import { linkTo, listPath, removePath, renamePath } from "./addresses";
import { pageListCopy } from "./copy";
import type { ListedPage } from "./listed-pages";
import { StateBadge } from "./page-table";

export interface OptionsProps {
  listed: ListedPage;
  document: ContentDocument;
  /** Why the dashboard cannot move or remove this page, if it cannot. */
  fixed?: keyof typeof pageListCopy.nl.manage.fixed;
  address?: string;
  addressError?: string;
  isOutdated?: boolean;
}

function Rename({ listed, document, fixed, address, addressError }: OptionsProps): ReactNode {
  const text = useCopy(pageListCopy).manage;
  if (fixed) return <Panel heading={text.rename} text={text.fixed[fixed]} />;
  const paths = listed.page?.formerly?.join(", ");
  return (
    <Panel heading={text.rename} text={listed.page && text.renameText}>
      <PostForm action={renamePath} values={{ page: listed.path }} className="grid max-w-md gap-3">
        <Field
          name="address"
          label={text.newAddress}
          defaultValue={address ?? pathOf(document)}
          error={addressError}
          hint={
            paths && (
              <p className="pt-1 text-muted wrap-anywhere">{fill(text.formerly, { paths })}</p>
            )
          }
          autoFocus={addressError !== undefined}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          required
        />
        <button type="submit" className="button button-outline justify-self-start">
          {text.rename}
        </button>
      </PostForm>
    </Panel>
  );
}

function Remove({ listed, document, fixed }: OptionsProps): ReactNode {
  const text = useCopy(pageListCopy).manage;
  const { draft, published, changes, version } = document;
  if (!draft) return null;
  const { heading, text: about } = text.remove[published ? (fixed ? "builtIn" : "own") : "draft"];
  return (
    <Panel
      heading={heading}
      text={published && changes.length > 0 ? `${about} ${text.losesDraft}` : about}
    >
      <Action to={removePath} values={{ page: listed.path, version }}>
        {heading}
      </Action>
    </Panel>
  );
}

export function OptionsView(props: OptionsProps): ReactNode {
  const { listed, document, isOutdated } = props;
  const { path, state, headline, page, test } = listed;
  const { manage: text, title, edit, copy, testPage, underTest } = useCopy(pageListCopy);
  const links = [
    [copy, linkTo.copy(path)],
    page && state !== "off" && [text.adLink, linkTo.adLink(path)],
    test
      ? [underTest, testLinks.results(test)]
      : page && state !== "off" && [testPage, testLinks.create(path)],
    document.revision > 0 && [text.history, linkTo.history(document.id)],
    document.changes.length > 0 && [text.review, linkTo.review(document.id)],
  ].filter((link) => Array.isArray(link));
  return (
    <>
      <Title
        back={{ href: listPath, label: title }}
        text={headline}
        actions={
          <a href={linkTo.editor(path)} className="button button-primary">
            {edit}
          </a>
        }
      >
        {path}
      </Title>
      {isOutdated && (
        <Note tone="bad" role="alert">
          {text.outdated}
        </Note>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <StateBadge state={state} />
        {links.map(([label, href]) => (
          <a key={href} href={href} className="pill">
            {label}
          </a>
        ))}
      </div>
      <Rename {...props} />
      <Remove {...props} />
    </>
  );
}
