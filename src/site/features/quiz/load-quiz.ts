import { claimed } from "~/domain/catalogue/claims";
import { type Investor, investors, type QuizFacts } from "~/domain/challenge/quiz-machine";
import type { TradeFacts } from "~/domain/settings/challenge";
import type { CopyValue } from "~/domain/text/copy";
import { formatDate, formatGain, formatMoney, formatPercent } from "~/domain/text/format";
import { type CopySet, wordingOf } from "~/site/define-copy";
import type { PageSource } from "~/site/page-source";
import { firstCaseCopy, type QuizCaseCopy, type QuizCopy, quizCopy, secondCaseCopy } from "./copy";

export interface QuizCaseView {
  copy: QuizCaseCopy;
  /** In cents. */
  profit: number;
  bonusResult: number;
}

export interface QuizView {
  copy: QuizCopy;
  facts: QuizFacts;
  cases: [QuizCaseView, QuizCaseView];
  /** In percent, over 2024. */
  returns: { market: number; politician: number };
}

const weekMs = 7 * 24 * 60 * 60 * 1000;

function fact(page: PageSource, text: string): CopyValue {
  return claimed(text, page.settings.challenge.source, page.settings);
}

function loadCase(page: PageSource, set: CopySet<QuizCaseCopy>, trade: TradeFacts): QuizCaseView {
  const { stake } = page.settings.challenge;
  const copy = page.copy(set, {
    who: trade.name ?? wordingOf(set, page.language, page.settings).who,
    stake: formatMoney(stake, "nl"),
    boughtOn: formatDate(trade.boughtOn, "nl"),
    endedOn: formatDate(trade.endedOn, "nl"),
    buyPrice: formatMoney(trade.buyPrice, "nl", "USD"),
    endPrice: formatMoney(trade.endPrice, "nl", "USD"),
    // A clock change may take an hour off the last week.
    weeks: String(Math.floor((trade.endedOn - trade.boughtOn) / weekMs + 0.01)),
    gain: fact(page, formatGain(gainPercent(trade.profit, stake), "nl")),
  });
  return { copy, profit: trade.profit, bonusResult: trade.bonusResult };
}

/** Two decimals below a hundred percent, none above: 49,42% and 164%. */
function gainPercent(profit: number, stake: number): number {
  const percent = (profit * 100) / stake;
  return percent < 100 ? percent : Math.round(percent);
}

export function loadQuiz(page: PageSource): QuizView {
  const { challenge, claims } = page.settings;
  const returns = { market: claims.market2024.value, politician: claims.return2024.value };
  const copy = page.copy(quizCopy, {
    who:
      challenge.investors.politician ??
      wordingOf(quizCopy, page.language, page.settings).market.who,
    stake: formatMoney(challenge.stake, "nl"),
    factor: fact(page, (returns.politician / returns.market).toFixed(2)),
    quizReturn: fact(page, formatPercent(returns.politician, "nl")),
  });
  copy.market.who = challenge.investors.politician ?? copy.market.who;

  const labels = investors.map((investor) => {
    const [name, role] = [challenge.investors[investor], copy.comparison.roles[investor]];
    return [investor, name ? `${name} (${role})` : role.charAt(0).toUpperCase() + role.slice(1)];
  });
  return {
    copy,
    returns,
    facts: {
      sliderMax: [challenge.case1.sliderMax / 100, challenge.case2.sliderMax / 100],
      investorLabels: Object.fromEntries(labels) as Record<Investor, string>,
    },
    cases: [
      loadCase(page, firstCaseCopy, challenge.case1),
      loadCase(page, secondCaseCopy, challenge.case2),
    ],
  };
}
