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

function DrawRecord({
  draw,
  round,
  isReplaced,
}: {
  draw: Draw;
  round: string;
  isReplaced: boolean;
}): ReactNode {
  const text = useCopy(challengeCopy);
  const { format } = useDashboard();
  const { number, at, reason, seed, listHash, tickets, winningTicket, pseudonym, winner, holds } =
    draw;
  const code = (value: string): ReactNode => <code className="text-xs">{value}</code>;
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

export function DrawPanel({ round, hasEnded, totals, draws }: ChallengeRound): ReactNode {
  const text = useCopy(challengeCopy);
  const values = { round, number: draws.length + 1 };
  return (
    <Panel heading={text.drawHeading} text={hasEnded ? text.drawText : text.stillOpen}>
      {hasEnded && (
        <>
          {draws.map((draw, index) => (
            <DrawRecord key={draw.number} draw={draw} round={round} isReplaced={index > 0} />
          ))}
          {draws.length > 0 ? (
            <Fold summary={text.redrawHeading}>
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
