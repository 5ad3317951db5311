// Applied in the order of their names. A released migration never changes.
export { leadsAndOutbox as "001-leads-and-outbox" } from "./001-leads-and-outbox";
export { eventsAndChallenge as "002-events-and-challenge" } from "./002-events-and-challenge";
export { accessGate as "003-access-gate" } from "./003-access-gate";
export { waitingList as "004-waiting-list" } from "./004-waiting-list";
export { trackingAndPayments as "005-tracking-and-payments" } from "./005-tracking-and-payments";
export { dashboard as "006-dashboard" } from "./006-dashboard";
export { up as "007-submission-fields" } from "./007-submission-fields";
export { up as "008-one-person" } from "./008-one-person";
export { up as "010-problems" } from "./010-problems";
export { up as "011-flow-runs" } from "./011-flow-runs";
export { up as "012-ad-identity" } from "./012-ad-identity";
export { up as "013-spend-imports" } from "./013-spend-imports";
export { up as "014-true-payments" } from "./014-true-payments";
export { up as "015-subscriptions" } from "./015-subscriptions";
export { up as "016-search-and-receipts" } from "./016-search-and-receipts";
export { up as "017-content" } from "./017-content";
export { up as "019-shown-pages" } from "./019-shown-pages";
