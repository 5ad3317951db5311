import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { DraftForm } from "~/dashboard/shell/form/draft-form";
import type { FieldState } from "~/dashboard/shell/form/field-state";
import { SaveState } from "~/dashboard/shell/form/save-state";
import { LanguagePills } from "~/dashboard/shell/mail/language-pills";
import { MailLinkField } from "~/dashboard/shell/mail/link-field";
import { MailPreview } from "~/dashboard/shell/mail/mail-frame";
import type { TestMail } from "~/dashboard/shell/mail/test-mail";
import { TestMailPanel } from "~/dashboard/shell/mail/test-mail-panel";
import { MailTextFields } from "~/dashboard/shell/mail/text-fields";
import { Panel } from "~/dashboard/shell/parts/panel";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import type { MailRendering } from "~/domain/mail/mail-context";
import type { Site } from "~/domain/site/site";
import type { Language } from "~/domain/text/language";
import type { Mailing } from "~/server/modules/mailings";
import { mailingPaths, stepAddress } from "./addresses";
import { mailingsCopy } from "./copy";
import { languagesOf } from "./draft-content";
import { DraftHeader } from "./draft-header";

interface TextProps {
  mailing: Mailing;
  language: Language;
  field(name: string): FieldState;
  rendering: MailRendering;
  test: TestMail;
  hasConflicts: boolean;
  site: Site;
}

export function TextView(props: TextProps): ReactNode {
  const { mailing, language, field, rendering, test, hasConflicts, site } = props;
  const { text } = useCopy(mailingsCopy);
  const part = (name: string): FieldState => field(`texts.${language}.${name}`);
  const fields = {
    subject: part("subject"),
    heading: part("heading"),
    body: part("body"),
    button: part("button"),
  };
  const written = languagesOf(mailing.content);
  return (
    <>
      <DraftHeader mailing={mailing} current="text" />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <DraftForm hasConflicts={hasConflicts} hint={text.saveHint}>
          <HiddenFields values={{ language }} />
          <Panel heading={text.heading} text={text.text}>
            <LanguagePills current={language} written={written} />
            <MailTextFields fields={fields} language={language} site={site} />
            <MailLinkField state={field("link")} site={site} series="mailing" />
          </Panel>
        </DraftForm>
        <div className="lg:sticky lg:top-4">
          <MailPreview rendering={rendering} from={site.settings.mail.from} />
        </div>
      </div>
      <TestMailPanel test={test} action={mailingPaths.test} values={{ id: mailing.id, language }} />
      <div className="sticky bottom-0 z-20 -mx-5 flex items-center gap-3 border-t bg-surface px-5 py-2 md:bottom-3 md:mx-0 md:rounded-2xl md:border md:border-field md:shadow-lift">
        <SaveState />
        <a
          href={stepAddress("send", mailing.id)}
          className="button button-primary ml-auto shrink-0"
        >
          {text.next}
        </a>
      </div>
    </>
  );
}
