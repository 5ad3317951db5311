import { captureTemplates, type Template } from "~/domain/site/routes";
import capture from "./styles/capture.css?inline";
import site from "./styles/site.css?inline";

export function stylesheetFor(template: Template): string {
  return captureTemplates.includes(template) ? capture : site;
}
