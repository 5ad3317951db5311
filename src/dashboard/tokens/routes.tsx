import { KeyRound } from "lucide-react";
import { numberIn } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { actorOf, nextActivityId } from "~/server/modules/accounts";
import {
  createToken,
  listTokens,
  revokeToken,
  scopes,
  tidyTokenName,
  tokenLimits,
} from "~/server/modules/tokens";
import { revokePath, tokensPath } from "./addresses";
import { tokensCopy } from "./copy";
import { MadeView } from "./made-view";
import type { TypedToken } from "./new-token";
import { RevokeView, TokensView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof tokensCopy.nl.notices>;

async function showTokens(request: ScreenRequest, typed?: TypedToken): Promise<Response> {
  const form = { typed, logPosition: await nextActivityId(request.db) };
  const view = <TokensView tokens={await listTokens(request.db)} form={form} />;
  return request.show(view, { status: typed ? 422 : 200 });
}

/** It answers with the token instead of a redirect, which would put that in an address. */
async function makeToken(request: ScreenRequest): Promise<Response> {
  const { fields, login, services } = request;
  if (!login) return request.refuse("forbidden");
  const name = tidyTokenName(fields.name ?? "");
  const chosen = scopes.filter((scope) => fields[scope]);
  const isNamed = name !== "" && name.length <= tokenLimits.nameLength;
  if (!isNamed || chosen.length === 0) return showTokens(request, { name, chosen, isNamed });
  const seed = fields.stamp && `${login.token} ${fields.stamp}`;
  const repeat = { seed: seed || undefined, logPosition: numberIn(fields.logPosition) };
  const token = { name, scopes: chosen, maker: login.account, ...repeat };
  const { secret } = await createToken(services.database, token, actorOf(login.account));
  if (!secret) return request.done(tokensPath, "tokenMadeBefore");
  return request.show(<MadeView name={name} secret={secret} origin={services.origin()} />);
}

async function confirmRevoke(request: ScreenRequest): Promise<Response> {
  const asked = numberIn(request.query("id"));
  const token = (await listTokens(request.db)).find(({ id }) => id === asked);
  return token ? request.show(<RevokeView token={token} />) : request.c.redirect(tokensPath, 303);
}

async function revoke(request: ScreenRequest): Promise<Response> {
  const { fields, login, services } = request;
  const id = numberIn(fields.id);
  if (!id || !login) return request.refuse("badForm");
  await revokeToken(services.database, id, actorOf(login.account));
  return request.done(tokensPath, "tokenRevoked");
}

export const tokensScreen: Screen = {
  copy: tokensCopy,
  menu: { Icon: KeyRound, position: 30 },
  routes: [
    get(tokensPath, "access:write", (request) => showTokens(request)),
    post(tokensPath, "access:write", makeToken),
    get(revokePath, "access:write", confirmRevoke),
    post(revokePath, "access:write", revoke),
  ],
};
