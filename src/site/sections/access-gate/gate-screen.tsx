import { LockKeyhole } from "lucide-react";
import type { ReactNode } from "react";
import type { AccessVerdict } from "~/domain/site/access";
import { Capitol } from "~/ui/capitol";
import { Folder } from "~/ui/folder";
import { Headline } from "~/ui/headline";
import { usePageInfo } from "~/ui/page-info";
import { AccessForm } from "./access-form";
import type { AccessCopy } from "./copy";

interface GateScreenProps {
  copy: AccessCopy;
  verdict?: AccessVerdict;
  onGranted?: () => void;
}

export function GateScreen({ copy, verdict, onGranted }: GateScreenProps): ReactNode {
  const { support } = usePageInfo().links;
  return (
    <div className="on-dark glow relative grid min-h-[calc(100svh-1.25rem)] grow items-center overflow-clip">
      <Capitol className="absolute top-12 -right-24 w-72 text-drawing/45 md:top-auto md:-right-16 md:bottom-0 md:w-184 md:text-drawing" />
      <div className="wrap relative grid grid-cols-1 items-center gap-x-16 gap-y-7 pt-22 pb-10 md:grid-cols-[1fr_24rem]">
        <div>
          <p className="eyebrow mb-3">{copy.eyebrow}</p>
          <Headline className="heading-1 max-w-xl">{copy.heading}</Headline>
          <p className="mt-4 text-muted md:text-lg">{copy.intro}</p>
        </div>
        <Folder tab={copy.tab} className="md:mt-40">
          <div className="p-5 md:p-6">
            <span className="mx-auto mt-1 mb-5 grid size-14 place-items-center rounded-full border border-emphasis text-emphasis outline-1 outline-offset-3 outline-emphasis outline-dashed max-md:hidden">
              <LockKeyhole className="size-6" strokeWidth={1.5} />
            </span>
            <AccessForm copy={copy.form} served={verdict} onGranted={onGranted} />
            {support && (
              <p className="mt-4 text-center text-sm text-muted">
                {copy.help.text}{" "}
                <a href={support} className="link text-strong">
                  {copy.help.link}
                </a>
              </p>
            )}
          </div>
        </Folder>
      </div>
    </div>
  );
}
