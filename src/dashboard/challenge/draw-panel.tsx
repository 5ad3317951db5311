import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge } from "~/dashboard/shell/parts/note";
import { Facts, Fold, Panel } from "~/dashboard/shell/parts/panel";
import { PersonLink } from "~/dashboard/shell/parts/person-link";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { fill } from "~/domain/text/copy";
import type { ChallengeRound, Draw } from "~/server/modules/challenge";
import { Field } from "~/ui/field";
import { challengeCopy } from "./copy";

const code = (value: string): ReactNode => <code className="text-xs">{value}</code>;

function DrawRecord({
  draw,
  commitment,
  round,
  isReplaced,
}: {
  draw: Draw;
  commitment?: string | null;
  round: string;
  isReplaced: boolean;
}): ReactNode {
  const text = useCopy(challengeCopy);
  const { format } = useDashboard();
  const { number, at, reason, seed, listHash, tickets, winningTicket, pseudonym, winner, holds } =
    draw;
  return (
    <article
      className={`grid grid-cols-1 gap-2 rounded-xl p-4 ${isReplaced ? "bg-light" : "on-dark glow"}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="eyebrow">{isReplaced ? text.earlierWinner : text.winner}</h3>
        <Badge tone={holds ? "good" : "bad"}>{holds ? text.holds : text.broken}</Badge>
      </div>
      <div className="text-lg">
        {winner ? <PersonLink id={winner.personId} email={winner.email} /> : text.erasedWinner}
      </div>
      <p className="text-sm text-muted wrap-anywhere">
        {fill(text.outcome, {
          ticket: format.number(winningTicket),
          tickets: format.number(tickets),
          at: format.moment(at),
        })}{" "}
        {reason && fill(text.because, { reason })}
      </p>
      <Fold summary={text.check}>
        <p className="text-muted">{text.method}</p>
        <Facts
          facts={[
            [text.commitment, commitment ? code(commitment) : text.uncommitted],
            [text.seed, code(seed)],
            [text.listHash, code(listHash)],
            [text.pseudonym, code(pseudonym)],
          ]}
        />
        <a
          href={`/admin/challenge/record?round=${round}&number=${number}`}
          className="link justify-self-start py-1"
        >
          {text.download}
        </a>
      </Fold>
    </article>
  );
}

function Commitment({ value, text }: { value?: string | null; text: string }): ReactNode {
  const { commitment } = useCopy(challengeCopy);
  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <p className="max-w-3xl">
        <b>{commitment}.</b> <span className="text-muted">{text}</span>
      </p>
      <code className="rounded-lg bg-light p-3 text-xs wrap-anywhere select-all">{value}</code>
    </div>
  );
}

export interface DrawPanelProps extends ChallengeRound {
  /** For each draw in order, and then for the next. */
  commitments: (string | null)[];
}

export function DrawPanel(props: DrawPanelProps): ReactNode {
  const { round, hasEnded, totals, draws, commitments } = props;
  const text = useCopy(challengeCopy);
  const values = { round, number: draws.length + 1 };
  return (
    <Panel heading={text.drawHeading} text={hasEnded ? text.drawText : text.stillOpen}>
      {draws.length === 0 && <Commitment value={commitments[0]} text={text.commitmentText} />}
      {hasEnded && (
        <>
          {draws.map((draw, index) => (
            <DrawRecord
              key={draw.number}
              draw={draw}
              commitment={commitments[draw.number - 1]}
              round={round}
              isReplaced={index > 0}
            />
          ))}
          {draws.length > 0 ? (
            <Fold summary={text.redrawHeading}>
              <Commitment value={commitments.at(-1)} text={text.nextCommitmentText} />
              <PostForm
                action="/admin/challenge/draw"
                values={values}
                className="grid grid-cols-1 gap-3"
              >
                <Field
                  name="reason"
                  label={text.reason}
                  required
                  maxLength={500}
                  hint={<p className="pt-1 text-muted">{text.redrawText}</p>}
                />
                <button type="submit" className="button button-outline justify-self-start">
                  {text.redraw}
                </button>
              </PostForm>
            </Fold>
          ) : (
            <PostForm action="/admin/challenge/draw" values={values}>
              <button
                type="submit"
                disabled={totals.entrants === 0}
                className="button button-primary"
              >
                {text.draw}
              </button>
            </PostForm>
          )}
        </>
      )}
    </Panel>
  );
}
