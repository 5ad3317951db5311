import {
  type ColumnDefinitionNode,
  type DatabaseMetadataOptions,
  DataTypeNode,
  type Dialect,
  type Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type TableMetadata,
} from "kysely";
import type { Engine, OpenOptions } from "./engine";
import { refuseOlderOnPostgres } from "./older-instances";
import { type PoolProfile, postgresDriver, postgresReportDriver } from "./postgres-driver";
import { writeSideBySide } from "./side-by-side";

/** A frozen instance loses its locks before anyone gives up waiting for one. A rush of leads queues. */
const serving: PoolProfile = {
  connections: 6,
  queueMs: 30_000,
  statementMs: 10_000,
  idleTransactionMs: 5000,
};
const delivering: PoolProfile = { ...serving, connections: 2 };
const maintenance: PoolProfile = { ...serving, connections: 2, queueMs: 0, statementMs: 0 };
const reporting: PoolProfile = {
  connections: 2,
  queueMs: 60_000,
  statementMs: 0,
  idleTransactionMs: 0,
};

/** Gives columns SQLite's meaning: integers have 64 bits, and text is ordered by its bytes. */
class Compiler extends PostgresQueryCompiler {
  protected override visitDataType(node: DataTypeNode): void {
    super.visitDataType(node.dataType === "integer" ? DataTypeNode.create("bigint") : node);
  }
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    super.visitColumnDefinition(node);
    if (DataTypeNode.is(node.dataType) && node.dataType.dataType === "text") {
      this.append(' collate "C"');
    }
  }
}

/** A migration writes alone, under a lock that unlike Kysely's cannot be left behind. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/** Another program's tables, in another schema, are not ours. */
class Introspector extends PostgresIntrospector {
  readonly #db: Kysely<unknown>;
  constructor(db: Kysely<unknown>) {
    super(db);
    this.#db = db;
  }
  override async getTables(options?: DatabaseMetadataOptions): Promise<TableMetadata[]> {
    const { rows } = await sql<{ own: string }>`select current_schema() as own`.execute(this.#db);
    return (await super.getTables(options)).filter((table) => table.schema === rows[0]?.own);
  }
}

function dialectFor(createDriver: Dialect["createDriver"]): Dialect {
  return {
    createDriver,
    createQueryCompiler: () => new Compiler(),
    createAdapter: () => new Adapter(),
    createIntrospector: (db) => new Introspector(db),
  };
}

/** Migrations and commands run without a statement timeout, because theirs may take long. */
export function openPostgres(
  url: string,
  { noStatementTimeout, writesAlone }: OpenOptions,
): Engine {
  const profile = { ...(noStatementTimeout ? maintenance : serving), writesAlone };
  return {
    dialect: dialectFor(() => postgresDriver(url, profile)),
    reportDialect: dialectFor(() => postgresReportDriver(url, reporting)),
    outboxDialect: dialectFor(() => postgresDriver(url, delivering)),
    writer: writeSideBySide,
    upgradeAlone: (_db, upgrade) => upgrade(refuseOlderOnPostgres),
    storedByKey: sql``,
    inspect: async (db) => void (await db.selectFrom("outbox").select("id").limit(1).execute()),
    // Old row versions are autovacuum's to remove, and the journal is the server's.
    scrub: async () => {},
    serialKey: ["bigint", (column) => column.primaryKey().generatedByDefaultAsIdentity()],
  };
}
