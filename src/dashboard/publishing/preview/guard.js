// Runs first in a previewed page, whose own scripts then work without leaving a trace.
(() => {
  const preview = document.currentScript?.dataset.preview ?? "";

  const cookies = new Map();
  Object.defineProperty(document, "cookie", {
    get: () => [...cookies.values()].join("; "),
    set: (line) => cookies.set(line.split("=")[0], line.split(";")[0]),
  });

  // A quiz carries its answers to its next page in this tab, and starts afresh at any other opening.
  const carried = "preview-storage";
  const stored = new Map(JSON.parse(sessionStorage.getItem(carried) ?? "[]"));
  sessionStorage.removeItem(carried);
  const storage = {
    getItem: (/** @type {string} */ key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
    removeItem: stored.delete.bind(stored),
  };
  Object.defineProperty(window, "localStorage", { value: storage });

  // Without the event below, a form must stay where it is.
  const next = window.navigation ? undefined : null;
  const replies = new Map([
    ["/api/leads", { id: "preview", shareCode: "preview", next }],
    ["/api/entries/preview", { friends: 0, entries: 1, ended: false, held: false, full: false }],
    ["/api/events", { accepted: 0 }],
  ]);
  window.fetch = async (address) =>
    new Response(JSON.stringify(replies.get(String(address)) ?? {}));

  /**
   * Our own pages open in the preview too, and any other site beside it.
   * @param {string} href
   */
  function leaveFor(href) {
    const { origin, pathname } = new URL(href);
    if (origin !== location.origin) return void window.open(href, "_blank", "noopener");
    sessionStorage.setItem(carried, JSON.stringify([...stored]));
    parent.location.assign(`${preview}&page=${encodeURIComponent(pathname)}`);
  }

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.defaultPrevented || link.getAttribute("href")?.startsWith("#")) return;
    event.preventDefault();
    leaveFor(link.href);
  });

  // A form leads on by script. In a browser without this event, the frame's policy stops that.
  window.navigation?.addEventListener("navigate", (event) => {
    const { url, sameDocument } = event.destination;
    if (sameDocument || !event.cancelable || new URL(url).pathname === location.pathname) return;
    event.preventDefault();
    leaveFor(url);
  });
})();
