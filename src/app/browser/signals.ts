import { hydrate } from "~/app/hydrate";
import { GateOrOffer } from "~/pages/signals/gate-or-offer";

hydrate(GateOrOffer);
