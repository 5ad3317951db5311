import type { ComponentType, ReactNode } from "react";
import type { Frame, Screen, Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";
import { AdminContext, adminFrom } from "./admin-context";
import { enhancement } from "./enhance";
import { AdminHeader } from "./parts/admin-header";
import { Note } from "./parts/note";
import { CampaignsScreen } from "./screens/campaigns";
import { ChallengeScreen } from "./screens/challenge";
import { DeliveriesScreen } from "./screens/deliveries";
import { FunnelsScreen } from "./screens/funnels";
import { LeadsScreen } from "./screens/leads";
import { LinkScreen } from "./screens/link";
import { OverviewScreen } from "./screens/overview";
import { PersonScreen } from "./screens/person";
import { RefusalScreen } from "./screens/refusal";
import { SignInScreen } from "./screens/sign-in";
import { SpendScreen } from "./screens/spend";
import { SpendImportScreen } from "./screens/spend-import";

const components: { [Name in keyof Screens]: ComponentType<Screens[Name]> } = {
  signIn: SignInScreen,
  refusal: RefusalScreen,
  overview: OverviewScreen,
  funnels: FunnelsScreen,
  campaigns: CampaignsScreen,
  spend: SpendScreen,
  spendImport: SpendImportScreen,
  link: LinkScreen,
  leads: LeadsScreen,
  person: PersonScreen,
  deliveries: DeliveriesScreen,
  challenge: ChallengeScreen,
};

interface AdminDocumentProps {
  frame: Frame;
  screen: Screen;
  head: ReactNode;
}

export function AdminDocument({ frame, screen, head }: AdminDocumentProps): ReactNode {
  const admin = adminFrom(frame);
  const { copy, format, notice } = admin;
  const Content = components[screen.name] as ComponentType<object>;
  return (
    <html lang={frame.language}>
      <head>
        {head}
        <title>{`${copy.titles[screen.name]} · ${frame.product}`}</title>
        <meta name="robots" content="noindex" />
      </head>
      <body className={screen.name === "signIn" ? "on-ink glow min-h-dvh" : ""}>
        <AdminContext value={admin}>
          <AdminHeader />
          <main className="wrap grid grid-cols-1 gap-5 pt-6 pb-16 md:pt-9">
            {notice && (
              <Note tone="good" role="status">
                {fill(copy.notices[notice.name], { count: format.number(notice.count) })}
              </Note>
            )}
            <Content {...screen.data} />
          </main>
        </AdminContext>
        <script>{enhancement}</script>
      </body>
    </html>
  );
}
