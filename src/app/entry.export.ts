// What an exported page runs before its other scripts. The server's pages never load it.
import { prepareCheckout } from "~/tracking/exported/checkout-click";
import { directTransport } from "~/tracking/exported/direct-transport";
import { replaceTransport } from "~/tracking/transport";

replaceTransport(directTransport);
addEventListener("click", prepareCheckout, true);
addEventListener("auxclick", prepareCheckout, true);
