import type { Kysely, Selectable } from "kysely";
import type { AccountTables } from "./accounts";
import type { ApiTables } from "./api";
import type { ChallengeTables } from "./challenge";
import type { ContentTables } from "./content";
import type { CountTables } from "./counts";
import type { DeliveryTables } from "./delivery";
import type { ExperimentTables } from "./experiments";
import type { LeadTables } from "./leads";
import type { MailTables } from "./mail";
import type { PaymentTables } from "./payments";
import type { PlatformTables } from "./platform";
import type { SpendTables } from "./spend";
import type { SubscriptionTables } from "./subscriptions";
import type { VisitTables } from "./visits";

export interface Tables
  extends AccountTables,
    ApiTables,
    ChallengeTables,
    ContentTables,
    CountTables,
    DeliveryTables,
    ExperimentTables,
    LeadTables,
    MailTables,
    PaymentTables,
    PlatformTables,
    SpendTables,
    SubscriptionTables,
    VisitTables {}

/** A row as it is read. */
export type Stored<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** The database, or a transaction on it. */
export type Queries = Kysely<Tables>;
