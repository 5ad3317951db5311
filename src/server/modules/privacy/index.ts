export { erase } from "./erase";
export { eraseAgain, readErasures } from "./erase-again";
export { type PersonRecord, readPerson } from "./person-record";
export { removeExpired } from "./remove-expired";
export { type Subject, subjectByEmail, subjectById } from "./subject";
