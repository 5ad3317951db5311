export { erase } from "./erase";
export { readPerson } from "./person-record";
export { applyRetention } from "./retention";
export { type Subject, subjectByEmail, subjectById } from "./subject";
