import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { PersonLink } from "~/dashboard/shell/parts/person-link";
import { Action, PostForm } from "~/dashboard/shell/parts/post-form";
import { Table } from "~/dashboard/shell/parts/table";
import { fill } from "~/domain/text/copy";
import { type ChallengeRound, type CrowdMember, crowdSize } from "~/server/modules/challenge";
import { challengeCopy } from "./copy";

const maxListed = 200;

export function CrowdsPanel({ round, crowds }: ChallengeRound): ReactNode {
  const text = useCopy(challengeCopy).crowds;
  const { format } = useDashboard();
  const period = (from: string, to: string): string =>
    fill(from === to ? text.atOnce : text.period, { from, to });
  if (crowds.length === 0) return null;
  return (
    <Panel heading={text.heading} text={fill(text.text, { size: crowdSize })}>
      {crowds.map(({ network, entrants, struck, from, to }) => (
        <Note
          key={network}
          tone={entrants > 0 ? "warning" : "plain"}
          action={
            <div className="flex flex-wrap gap-2">
              {entrants > 0 && (
                <a
                  href={`/admin/challenge?${new URLSearchParams({ round, network })}`}
                  className="button button-outline"
                >
                  {text.review}
                </a>
              )}
              {struck > 0 && (
                <Action to="/admin/challenge/reinstate" values={{ round, network }}>
                  {text.reinstate}
                </Action>
              )}
            </div>
          }
        >
          <b className="block">
            {[
              entrants > 0 && fill(text.entrants, { count: format.number(entrants) }),
              struck > 0 && fill(text.struck, { count: format.number(struck) }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </b>
          {period(format.moment(from), format.moment(to))}
        </Note>
      ))}
    </Panel>
  );
}

interface StrikeProps {
  round: string;
  network: string;
  members: CrowdMember[];
  /** The number changed after the operator confirmed it. */
  hasChanged: boolean;
}

/** The confirmation: who would be struck, and how many. */
export function StrikeView({ round, network, members, hasChanged }: StrikeProps): ReactNode {
  const { title, entrant, entrants, signedUp, crowds: text } = useCopy(challengeCopy);
  const { format } = useDashboard();
  const count = format.number(members.length);
  const back = `/admin/challenge?round=${round}`;
  return (
    <>
      <Title back={{ href: back, label: title }} text={format.month(round)}>
        {text.heading}
      </Title>
      {hasChanged && (
        <Note tone="warning" role="alert">
          {text.changed}
        </Note>
      )}
      <Panel
        heading={members.length === 1 ? text.questionOne : fill(text.question, { count })}
        text={text.consequence}
      >
        <PostForm
          action="/admin/challenge/strike"
          values={{ round, network, count: members.length }}
          className="flex flex-wrap gap-2"
        >
          <button type="submit" className="button bg-danger text-surface">
            {fill(text.strike, { count })}
          </button>
          <a href={back} className="button button-outline">
            {text.keep}
          </a>
        </PostForm>
      </Panel>
      <Panel
        heading={entrants}
        text={members.length > maxListed && fill(text.cut, { count: maxListed })}
      >
        <Table
          rows={members.slice(0, maxListed)}
          columns={[
            { heading: entrant, cell: (member) => <PersonLink id={member.personId} {...member} /> },
            { heading: signedUp, place: "line", cell: ({ at }) => format.moment(at) },
          ]}
        />
      </Panel>
    </>
  );
}
