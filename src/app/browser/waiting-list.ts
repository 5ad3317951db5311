import { hydrate } from "~/app/hydrate";
import { CapturePage } from "~/pages/capture/capture-page";

hydrate(CapturePage);
