import { type AdminRequest, numberIn } from "~/dashboard/server/admin-request";
import { isEmail } from "~/domain/leads/lead-fields";
import {
  erase,
  readPerson,
  type Subject,
  subjectNumbered,
  subjectWith,
} from "~/server/modules/privacy";

const maxShown = 150;
const maxExported = 50_000;

async function subjectIn(request: AdminRequest): Promise<Subject | undefined> {
  const db = request.services.database.reports;
  const [id, email = ""] = [numberIn(request.query("id")), request.query("email")];
  if (id) return subjectNumbered(db, id);
  return isEmail(email) ? subjectWith(db, email) : undefined;
}

export async function showPerson(request: AdminRequest): Promise<Response> {
  const subject = await subjectIn(request);
  if (!subject) return request.refuse("unknownPerson");
  const person = await readPerson(request.services.database.reports, subject, maxShown);
  const isCut = [person.events, person.deliveries, person.submissions].some(
    ({ length }) => length === maxShown,
  );
  return request.show({ name: "person", data: { person, isCut } });
}

export async function exportPerson(request: AdminRequest): Promise<Response> {
  const subject = await subjectIn(request);
  if (!subject) return request.refuse("unknownPerson");
  const person = await readPerson(request.services.database.reports, subject, maxExported);
  const text = JSON.stringify(
    person,
    (key, value) => (key.endsWith("_at") && value ? new Date(value).toISOString() : value),
    2,
  );
  return request.download(
    `person-${subject.personId ?? request.today}.json`,
    "application/json",
    text,
  );
}

export async function erasePerson(request: AdminRequest): Promise<Response> {
  const { email = "", sure } = request.fields;
  if (!isEmail(email) || !sure) return request.refuse("badForm");
  await erase(request.services.database, email);
  return request.done("/admin/leads", "erased");
}
