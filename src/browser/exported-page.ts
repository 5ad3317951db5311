// What an exported page runs before its other scripts. The server's pages never load it.

import { prepareCheckout } from "./api/direct/checkout-click";
import { directTransport } from "./api/direct/direct-transport";
import { replaceTransport } from "./api/transport";
import { watchDeadline } from "./watch-offers";

replaceTransport(directTransport);
addEventListener("click", prepareCheckout, true);
addEventListener("auxclick", prepareCheckout, true);

watchDeadline();
