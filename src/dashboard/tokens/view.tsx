import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { type Column, Table } from "~/dashboard/shell/parts/table";
import { fill } from "~/domain/text/copy";
import type { Token } from "~/server/modules/tokens";
import { revokePath, tokensPath } from "./addresses";
import { tokensCopy } from "./copy";
import { NewToken, type TokenForm } from "./new-token";

function Scopes({ scopes, withheld }: Token): ReactNode {
  const text = useCopy(tokensCopy);
  return (
    <>
      <ul className="flex flex-wrap gap-1.5">
        {scopes.map((scope) => (
          <li
            key={scope}
            className="rounded-full bg-light-shade px-2.5 py-0.5 text-xs font-semibold"
          >
            {withheld.includes(scope) ? (
              <s>{text.scopeNames[scope][0]}</s>
            ) : (
              text.scopeNames[scope][0]
            )}
          </li>
        ))}
      </ul>
      {withheld.length > 0 && <p className="mt-1 text-xs text-muted">{text.withheld}</p>}
    </>
  );
}

function TokenTable({ tokens }: { tokens: Token[] }): ReactNode {
  const text = useCopy(tokensCopy);
  const { format } = useDashboard();
  const madeBy = ({ maker }: Token): string =>
    maker ? fill(text.madeBy, { name: maker.name || maker.email || text.owner }) : text.byCommand;
  const columns: Column<Token>[] = [
    {
      heading: text.columns.name,
      cell: ({ name, ending }) => (
        <div className="wrap-anywhere max-lg:min-h-12 max-lg:pr-28">
          {name}
          <p className="text-xs font-normal text-muted">{fill(text.endsIn, { ending })}</p>
        </div>
      ),
    },
    { heading: text.columns.may, place: "line", cell: (token) => <Scopes {...token} /> },
    {
      heading: text.columns.made,
      isWide: true,
      cell: (token) => (
        <>
          {format.moment(token.createdAt)}
          <p className="text-xs text-muted wrap-anywhere">{madeBy(token)}</p>
        </>
      ),
    },
    {
      heading: text.columns.used,
      cell: ({ usedAt }) => (usedAt ? format.moment(usedAt) : text.never),
    },
    {
      heading: text.columns.actions,
      place: "corner",
      isFigure: true,
      cell: ({ id, name }) => (
        <a href={`${revokePath}?id=${id}`} className="button button-outline">
          {text.revoke}
          <span className="sr-only">: {name}</span>
        </a>
      ),
    },
  ];
  return <Table rows={tokens} columns={columns} />;
}

export function TokensView({ tokens, form }: { tokens: Token[]; form: TokenForm }): ReactNode {
  const text = useCopy(tokensCopy);
  const description = (
    <a href="/api/v1/openapi.json" className="link text-sm">
      {text.description}
    </a>
  );
  return (
    <>
      <Title text={text.text}>{text.title}</Title>
      {form.typed && <NewToken {...form} />}
      <Panel heading={text.list} aside={description}>
        {tokens.length > 0 ? <TokenTable tokens={tokens} /> : <Empty>{text.none}</Empty>}
      </Panel>
      {!form.typed && <NewToken {...form} />}
    </>
  );
}

export function RevokeView({ token: { id, name } }: { token: Token }): ReactNode {
  const text = useCopy(tokensCopy);
  return (
    <>
      <Title back={{ href: tokensPath, label: text.title }}>{text.revokeTitle}</Title>
      <PostForm
        action={revokePath}
        values={{ id }}
        className="card grid max-w-2xl gap-4 p-4 md:p-6"
      >
        <p className="wrap-anywhere">{fill(text.revokeText, { name })}</p>
        <div className="flex flex-wrap gap-2">
          <button type="submit" className="button button-primary">
            {text.revoke}
          </button>
          <a href={tokensPath} className="button button-outline">
            {text.cancel}
          </a>
        </div>
      </PostForm>
    </>
  );
}
