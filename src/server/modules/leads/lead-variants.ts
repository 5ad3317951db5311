import {
  joinVariants,
  type SeenVariants,
  storedVariants,
} from "~/domain/experiments/seen-variants";
import { variantsOf, variantsOfPeople } from "~/server/modules/experiments";
import type { Queries } from "~/server/platform/database/tables";
import { isTrusted } from "./trusted";

// A person's variants are those that their browsers were shown. Over those lies the variant of
// their first form in each test, which is also known for a browser that keeps no cookies.

async function formVariants(
  db: Queries,
  people: number[],
): Promise<(person: number) => SeenVariants | undefined> {
  const forms = await db
    .selectFrom("submissions")
    .select(["person_id", "experiments"])
    .where("person_id", "in", people)
    .where("experiments", "is not", null)
    .orderBy((row) => row.case().when(isTrusted).then(row.lit(1)).else(row.lit(0)).end())
    .orderBy("sequence", "desc")
    .execute();
  return (person) => {
    const own = forms.filter(({ person_id }) => person_id === person);
    return joinVariants(...own.map(({ experiments }) => storedVariants(experiments)));
  };
}

/** What `meta.experiments` says in a message about this browser or person. */
export async function seenVariantsOf(
  db: Queries,
  { session_id, person_id }: { session_id?: string | null; person_id: number | null },
): Promise<SeenVariants | undefined> {
  const shown = await variantsOf(db, { sessionId: session_id, personId: person_id });
  if (person_id === null) return joinVariants(shown);
  return joinVariants(shown, (await formVariants(db, [person_id]))(person_id));
}

export async function seenVariantsOfPeople(
  db: Queries,
  people: number[],
): Promise<(person: number) => SeenVariants | undefined> {
  const [shown, ofForms] = [await variantsOfPeople(db, people), await formVariants(db, people)];
  return (person) => joinVariants(shown.get(person), ofForms(person));
}
