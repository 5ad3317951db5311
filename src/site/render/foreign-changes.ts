/** Browser translation swaps text nodes for its own; React would crash on finding one gone. */
export function tolerateMovedNodes(): void {
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    return child.parentNode === this ? (removeChild.call(this, child) as Child) : child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    this: Node,
    child: Child,
    before: Node | null,
  ): Child {
    return insertBefore.call(this, child, before?.parentNode === this ? before : null) as Child;
  };
}

/**
 * A page that was translated before hydration is rebuilt by React, with empty fields. The returned
 * function copies what was typed into the new ones.
 */
export function rememberInputs(): () => void {
  let originals = Array.from(document.querySelectorAll<HTMLInputElement>("input[name]"));
  return () => {
    for (const original of originals.filter((input) => !input.isConnected)) {
      const [rebuilt] = Array.from(document.getElementsByName(original.name));
      if (!(rebuilt instanceof HTMLInputElement) || rebuilt.type === "radio") continue;
      rebuilt.value = original.value;
      rebuilt.checked = original.checked;
    }
    originals = originals.filter((input) => input.isConnected);
  };
}
