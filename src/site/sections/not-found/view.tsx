import type { ReactNode } from "react";
import { InfoHero } from "~/ui/info-hero";
import { usePageInfo } from "~/ui/page-info";
import type { NotFoundCopy } from "./copy";
import { EmptyFolder } from "./empty-folder";

export function NotFound({ copy }: { copy: NotFoundCopy }): ReactNode {
  const { links } = usePageInfo();
  return (
    <InfoHero copy={copy} aside={<EmptyFolder className="w-52 md:w-full" />} asideFirst>
      <div className="mt-7 flex gap-3 max-sm:flex-col md:mt-9">
        {links.home && (
          <a href={links.home} className="button button-primary">
            {copy.home}
          </a>
        )}
        {links.support && (
          <a href={links.support} className="button button-outline">
            {copy.support}
          </a>
        )}
      </div>
    </InfoHero>
  );
}
