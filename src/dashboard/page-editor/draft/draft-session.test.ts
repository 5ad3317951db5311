import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { mergeChanges } from "~/domain/content/changes";
import { backUpIn } from "./backup";
import { DraftSession } from "./draft-session";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function storage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** A server that merges as the real one does, and the editors that are open on it. */
function setUp(page = {}) {
  const server = { page, saves: 0, failure: undefined, losesReply: false };
  const stored = () => ({ page: server.page, isUnpublished: true });
  function open(...stores) {
    const session = new DraftSession({
      stored: stored(),
      standardSections: [{ type: "hero" }],
      backup: backUpIn(() => stores, "page"),
      async exchange(changes) {
        if (server.failure) return server.failure;
        if (changes.length > 0) server.saves++;
        server.page = mergeChanges(server.page, changes).tree ?? {};
        return server.losesReply ? "offline" : stored();
      },
    });
    const type = (name, text) => session.edit((draft) => ({ ...draft, [name]: text }), name);
    return Object.assign(session, { type });
  }
  return { server, open };
}

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

test("typing saves itself once, and leaves nothing in the browser", async () => {
  const { server, open } = setUp();
  const browser = storage();
  const editor = open(browser);
  for (const text of ["Z", "Zo", "Zomer"]) editor.type("headline", text);
  expect(editor.state.status).toBe("saving");
  await wait(1);
  expect(server).toMatchObject({ page: { headline: "Zomer" }, saves: 1 });
  expect(editor.state.status).toBe("saved");
  expect(browser.items.size).toBe(0);
});

test.each(["offline", "signedOut", "failed"])(
  "work that is held up (%s) is saved later",
  async (failure) => {
    const { server, open } = setUp();
    const editor = open(storage());
    server.failure = failure;
    editor.type("headline", "Zomer");
    expect(await editor.flush()).toBe(false);
    expect(editor.state.status).toBe(failure);
    editor.type("title", "Titel");
    server.failure = undefined;
    await wait(6);
    expect(server.page).toEqual({ headline: "Zomer", title: "Titel" });
  },
);

test("a save whose reply was lost does not clash with the typing after it, even over a reload", async () => {
  const { server, open } = setUp();
  const browser = storage();
  const editor = open(browser);
  server.losesReply = true;
  editor.type("headline", "Zo");
  await editor.flush();
  editor.type("headline", "Zomer");
  vi.clearAllTimers();
  server.losesReply = false;
  expect(await open(browser).flush()).toBe(true);
  expect(server.page).toEqual({ headline: "Zomer" });
});

test("a tab that has saved leaves another tab's unsaved work in the browser", async () => {
  const { server, open } = setUp();
  const shared = storage();
  const [idle, typing] = [open(storage(), shared), open(storage(), shared)];
  typing.type("headline", "Zomer");
  await idle.flush();
  vi.clearAllTimers();
  await open(storage(), shared).flush();
  expect(server.page).toEqual({ headline: "Zomer" });
});

test("without storage, leaving is a risk until the work is saved", async () => {
  const editor = setUp().open();
  editor.type("headline", "Zomer");
  expect(editor.isAtRisk()).toBe(true);
  await editor.flush();
  expect(editor.isAtRisk()).toBe(false);
});

test("a colleague's work shows up, and an undo leaves it standing", async () => {
  const { server, open } = setUp();
  const [anna, bram] = [open(), open()];
  for (const text of ["Zo", "Zomer"]) anna.type("headline", text);
  bram.type("title", "Titel");
  await wait(12);
  expect(anna.state.page).toEqual({ headline: "Zomer", title: "Titel" });
  anna.travel("undo");
  await anna.flush();
  expect(server.page).toEqual({ title: "Titel" });
  anna.travel("redo");
  expect(anna.state).toMatchObject({ page: { headline: "Zomer" }, canUndo: true, canRedo: false });
});

test.each([
  ["mine", "Van Bram"],
  ["theirs", "Van Anna"],
])("a clash waits, also over a reload, until %s is chosen", async (side, headline) => {
  const { server, open } = setUp();
  const browser = storage();
  const [anna, bram] = [open(), open(browser)];
  anna.type("headline", "Van Anna");
  await anna.flush();
  bram.type("headline", "Van Bram");
  bram.type("title", "Titel");
  expect(await bram.flush()).toBe(false);
  await wait(30);
  expect(server.page).toEqual({ headline: "Van Anna", title: "Titel" });

  const reloaded = open(browser);
  await wait(1);
  expect(reloaded.state.conflicts).toEqual([
    { key: ["headline"], mine: "Van Bram", theirs: "Van Anna" },
  ]);
  reloaded.resolve(() => side);
  expect(await reloaded.flush()).toBe(true);
  expect(server.page).toEqual({ headline, title: "Titel" });
});

test("a page that someone has removed can be brought back whole", async () => {
  const { server, open } = setUp({ from: "/capture", title: "Titel" });
  const editor = open();
  Object.assign(server, { page: {}, failure: "gone" });
  editor.type("headline", "Zomer");
  await editor.flush();
  server.failure = undefined;
  editor.bringBack();
  await editor.flush();
  expect(server.page).toEqual({ from: "/capture", title: "Titel", headline: "Zomer" });
});
