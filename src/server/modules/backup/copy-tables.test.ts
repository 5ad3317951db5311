import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { expect, test } from "vitest";
import { copyTables } from "./copy-tables";
import { planTables } from "./table-plan";

const queue = "create table uncounted (id integer primary key)";
const source = "create table visits (id integer primary key)";
const trigger = `create trigger count_visit after insert on visits
  begin insert into uncounted values (new.id); end`;

test.each([
  ["before", [queue, source]],
  ["after", [source, queue]],
])("a queue made %s the table that fills it is copied as it stood", async (_, tables) => {
  const [from, to] = [new Sqlite(), new Sqlite()].map((database) => {
    database.exec([...tables, trigger].join(";"));
    return { database, db: new Kysely({ dialect: new SqliteDialect({ database }) }) };
  });
  from.database.exec("insert into visits values (1), (2); delete from uncounted where id = 1");
  await copyTables(from, to, await planTables(from.db));
  expect(await to.db.selectFrom("uncounted").selectAll().execute()).toEqual([{ id: 2 }]);
});
