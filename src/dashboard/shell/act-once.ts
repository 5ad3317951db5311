import { claimForm } from "~/server/modules/accounts";
import type { DashboardRequest } from "./request";
import type { Route } from "./screen";

/**
 * Answers a form that is sent twice, as by a double tap, with the first outcome. The stamp tells
 * that from the same input on a new page. A form that does not redirect has changed nothing.
 */
export async function actOnce(request: DashboardRequest, route: Route): Promise<Response> {
  const { c, url, login, fields, file, services } = request;
  // An upload is only previewed, and its confirmation is a form of its own.
  if (!login || !fields.stamp || file) return route.handle(request);
  const form = JSON.stringify([url.pathname, url.search, { ...fields, token: undefined }]);
  const { outcome, settle } = await claimForm(services.database, login, form);
  if (outcome) return c.redirect(outcome, 303);
  let response: Response | undefined;
  try {
    response = await route.handle(request);
    return response;
  } finally {
    await settle(response?.headers.get("location") ?? undefined).catch((err: unknown) =>
      services.log.error({ err }, "The outcome of a form could not be kept"),
    );
  }
}
