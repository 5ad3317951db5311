import { numberIn, ownAddress } from "./address";
import type { Frame } from "./context";
import type { DashboardRequest } from "./request";
import type { Screen } from "./screen";

/** A permission that follows the document is held by whoever was shown that document. */
function mayOpen(request: DashboardRequest, screens: readonly Screen[], address: string): boolean {
  const [asked] = address.split(/[?#]/, 1);
  const { permission } =
    screens
      .flatMap(({ routes }) => routes)
      .find(({ method, path }) => method === "GET" && path === asked) ?? {};
  return typeof permission !== "string" || permission === "anyone" || request.may(permission);
}

/** What surrounds the view of this request: the navigation that its login may use, and its notice. */
export function frameOf(request: DashboardRequest, screens: readonly Screen[]): Frame {
  const { language, login } = request;
  const [, notice] =
    screens
      .flatMap(({ copy }) => Object.entries(copy[language].notices ?? {}))
      .find(([name]) => name === request.query("done")) ?? [];
  const linksIn = (place: "tab" | "menu"): Frame["tabs"] =>
    screens
      .flatMap(({ copy, [place]: item, routes: [{ path, permission }] }) => {
        const label = copy[language].tab ?? copy[language].title;
        const isHeld = login?.permissions.some((held) => held === permission);
        return item && isHeld ? { ...item, path, label } : [];
      })
      .sort((one, other) => one.position - other.position);
  return {
    language,
    product: request.site.settings.brand.name,
    isDemo: request.services.isDemo,
    account: login?.account,
    may: (permission) => request.may(permission),
    mayOpen: (address) => mayOpen(request, screens, address),
    formToken: login?.formToken,
    formStamp: login?.formStamp,
    address: request.c.req.method === "POST" ? ownAddress(request.fields.back) : request.ownPath(),
    today: request.today,
    tabs: linksIn("tab"),
    menu: linksIn("menu"),
    notice: notice ? { text: notice, count: numberIn(request.query("count")) ?? 0 } : undefined,
  };
}
