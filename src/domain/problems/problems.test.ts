import { expect, test } from "vitest";
import { placeholdersIn } from "~/domain/text/copy";
import { problemKinds } from "./problems";

test.each(Object.entries(problemKinds))(
  "%s has the same facts in both languages",
  (_, { nl, en }) => {
    const facts = ({ cause, remedy }) => placeholdersIn(cause + remedy).sort();
    expect(facts(nl)).toEqual(facts(en));
  },
);
