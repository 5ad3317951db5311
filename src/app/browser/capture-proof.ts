import { hydrate } from "~/app/hydrate";
import { CaptureProofPage } from "~/pages/capture/capture-proof-page";

hydrate(CaptureProofPage);
