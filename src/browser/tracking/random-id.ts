// From a library, because `crypto.randomUUID` is absent on plain HTTP and in older in-app browsers.
export { v4 as randomId } from "uuid";
