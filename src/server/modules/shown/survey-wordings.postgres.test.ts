import { expect, test } from "vitest";
import { choiceQuestions } from "~/domain/reports/funnels";
import { survey } from "../../../../tests/support/history";
import { hasPostgres } from "../../../../tests/support/postgres";
import { borrowDatabase } from "../../../../tests/support/postgres-loan";
import { race } from "../../../../tests/support/race";
import { testStorage } from "../../../../tests/support/storage";
import { keepWordings, readOptionNumbers } from "./survey-wordings";

test.skipIf(!hasPostgres)(
  "wordings that are stored at once give no two options of a list one number",
  async () => {
    const { database } = await testStorage({}, { DATABASE_URL: await borrowDatabase() });
    const [question] = choiceQuestions;
    const keep = (options: string[]) => () =>
      database.write((db) => keepWordings(db, [{ ...survey.standard, [question]: options }]));
    await database.write((db) => keepWordings(db, [survey.standard]));
    await race(database, keep(["Sparen", "Beleggen"]), keep(["Lenen", "Sparen"]));

    const numbers = (await readOptionNumbers(database.read, []))[question];
    expect(["Sparen", "Beleggen", "Lenen"].map((one) => numbers.get(one))).toEqual([0, 1, 1]);
  },
);
