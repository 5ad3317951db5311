import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import { asOptions, Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import { importPath, only } from "~/dashboard/spend/addresses";
import { spendCopy } from "~/dashboard/spend/copy";
import type { SpendCause } from "~/domain/reports/spend";
import type { SpendReading } from "~/server/modules/spend";
import { Field } from "~/ui/field";
import { columnKeys, type QuestionKey, questionKeys, readRate } from "./answers";
import { importCopy } from "./copy";

const settledBy: Partial<Record<SpendCause, QuestionKey[]>> = {
  platform_unknown: ["platform"],
  date_ambiguous: ["dateOrder"],
  amount_ambiguous: ["decimalMark"],
  dates_missing: ["from", "to"],
  currency: ["rate"],
};

/** What would settle a refusal, and what was answered before, so that it can be corrected. */
export function questionsFor(reading: SpendReading, answers: FormValues): QuestionKey[] {
  const asked = "cause" in reading ? [...(settledBy[reading.cause] ?? [])] : ["platform"];
  if (answers.from) asked.push("to");
  if ((reading.layout?.sheets.length ?? 0) > 1) asked.push("sheet");
  return questionKeys.filter((key) => asked.includes(key) || answers[key]);
}

interface QuestionsProps {
  reading: SpendReading;
  answers: FormValues;
  isMain: boolean;
}

export function Questions({ reading, answers, isMain }: QuestionsProps): ReactNode {
  const [text, shared] = [useCopy(importCopy), useCopy(spendCopy)];
  const { copy } = useDashboard();
  const choice = (
    key: QuestionKey,
    label: string,
    options: [string, string][],
    found?: string,
  ): ReactNode => (
    <Select
      key={key}
      name={key}
      label={label}
      options={[["", text.choose], ...options]}
      defaultValue={answers[key] ?? found}
      required
    />
  );
  const day = (key: "from" | "to"): ReactNode => (
    <Field
      key={key}
      type="date"
      name={key}
      label={copy.filter[key]}
      defaultValue={answers[key]}
      required={key === "from"}
    />
  );
  const fields: Record<QuestionKey, ReactNode> = {
    platform: choice(
      "platform",
      shared.platform,
      Object.entries(shared.platforms),
      "cause" in reading ? undefined : reading.platform,
    ),
    dateOrder: choice("dateOrder", text.dateOrder, Object.entries(text.dateOrders)),
    decimalMark: choice("decimalMark", text.decimalMark, Object.entries(text.decimalMarks)),
    sheet: choice(
      "sheet",
      text.sheet,
      asOptions(reading.layout?.sheets ?? []),
      reading.layout?.sheet,
    ),
    from: day("from"),
    to: day("to"),
    rate: (
      <Field
        key="rate"
        name="rate"
        label={text.rate}
        hint={<p className="pt-1 text-muted">{text.rateHint}</p>}
        inputMode="decimal"
        defaultValue={answers.rate}
        error={answers.rate && !readRate(answers.rate) ? text.rateInvalid : undefined}
        required
      />
    ),
  };
  return (
    <form action={importPath} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      <HiddenFields values={only(answers, ["id", ...columnKeys])} />
      {questionsFor(reading, answers).map((key) => fields[key])}
      <button
        type="submit"
        className={`button col-span-full justify-self-start ${isMain ? "button-primary" : "button-outline"}`}
      >
        {"cause" in reading ? shared.preview : text.update}
      </button>
    </form>
  );
}
