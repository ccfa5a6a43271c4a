// Once a translator has replaced a text node, React is left holding a node that is no longer on the page. Changing it
// would leave the old words showing, and removing it would throw. So just before React touches anything in a translated
// element, that element gets its own nodes back. The translator sees the new text, and translates it.
import { isFont, setChildren } from "./untranslate.ts";

const addsFont = ({ addedNodes }: MutationRecord): boolean => [...addedNodes].some(isFont);

/** Plays the records backwards, to find the children that an element had before them. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(children.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
  }
  return children;
}

/** Runs every write to one node's property through `around`. Other nodes, and the prototypes, are left alone. */
function wrapSetter(node: Node, name: "nodeValue" | "textContent", around: (write: () => void) => void): void {
  Object.defineProperty(node, name, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, name, node),
    set(value) {
      around(() => Reflect.set(Node.prototype, name, value, node));
    },
  });
}

/** Returns a function that stops watching. */
export function surviveTranslation(island: HTMLElement): () => void {
  /** The children that React believes each translated element to have. */
  const originals = new WeakMap<Node, Node[]>();
  const observer = new MutationObserver(noteTranslations);

  function noteTranslations(records: MutationRecord[]): void {
    for (const { target: parent } of records.filter(addsFont)) {
      if (originals.has(parent) || isFont(parent)) continue;
      const children = childrenBefore(parent, records);
      originals.set(parent, children);
      watchWrites(parent, children);
    }
  }

  function writeTo<T>(parent: Node, write: () => T): T {
    const records = observer.takeRecords();
    noteTranslations(records);
    // A translator that runs as a script of the page comes through here too, halfway through its work.
    if (records.some((record) => record.target === parent && addsFont(record))) return write();
    const children = originals.get(parent);
    originals.delete(parent);
    if (children) setChildren(parent, children);
    const result = write();
    observer.takeRecords();
    return result;
  }

  function watchWrites(parent: Node, children: Node[]): void {
    for (const name of ["appendChild", "insertBefore", "removeChild"] as const)
      parent[name] = <N extends Node>(...nodes: [N, (Node | null)?]): N => {
        const write = (): N => Reflect.apply(Node.prototype[name], parent, nodes);
        return isFont(nodes[0]) ? write() : writeTo(parent, write);
      };
    wrapSetter(parent, "textContent", (write) => writeTo(parent, write));
    for (const child of children)
      if (child instanceof Text) wrapSetter(child, "nodeValue", (write) => writeTo(parent, write));
  }

  observer.observe(island, { childList: true, subtree: true });
  return () => observer.disconnect();
}
