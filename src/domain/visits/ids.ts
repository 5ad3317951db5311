/**
 * A version 7 UUID starts with the time. Such ids land together at the end of an index, so storing
 * them costs the same however large the database is.
 */
export { v7 as timeOrderedId } from "uuid";
