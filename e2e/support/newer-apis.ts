// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import { parseAst } from "vite";
import { OLDEST_BROWSERS } from "../../renderer/browser/oldest-browsers.ts";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isInOldest({ __compat: { support } }): boolean {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
          added &&
          !(flags || prefix || other) &&
          parseFloat(added.replace("≤", "")) <= Number(oldest) &&
          !(parseFloat(removed) <= Number(oldest)),
      ),
  );
}

export interface Feature {
  /** The class or namespace, such as `Array`. Undefined for a global. */
  owner?: string;
  name: string;
  isOld: boolean;
}

function listFeatures(): Feature[] {
  return [...Object.entries(mdn.api), ...Object.entries(mdn.javascript.builtins)].flatMap(([owner, data]) => [
    { name: owner, isOld: isInOldest(data) },
    ...Object.entries(data)
      .map(([key, member]) => [key.replace(/_static$/, ""), member])
      // Other keys are events, symbols and details of behaviour.
      .filter(([name, member]) => /^[a-z\d]+$/i.test(name) && name !== owner && member.__compat)
      .map(([name, member]) => ({
        owner: owner === "Window" ? undefined : owner,
        name,
        isOld: isInOldest(member),
      })),
  ]);
}

export const FEATURES = listFeatures();

const named = (features: Feature[]) => new Set(features.map(({ name }) => name));
const NEW_GLOBALS = named(FEATURES.filter(({ owner, isOld }) => !owner && !isOld));
const NEW_STATICS = new Set(FEATURES.filter(({ isOld }) => !isOld).map(({ owner, name }) => `${owner}.${name}`));
const OLD_NAMES = named(FEATURES.filter(({ isOld }) => isOld));
// A name such as `map` is new on iterators and old on arrays, and a script does not say which it means.
const NEW_METHODS = named(
  FEATURES.filter(
    ({ owner, name }) => owner && (!NEW_GLOBALS.has(owner) || owner.endsWith("Element")) && !OLD_NAMES.has(name),
  ),
);

function* nodesOf(node) {
  if (node?.type) yield node;
  if (node && typeof node === "object") for (const child of Object.values(node)) yield* nodesOf(child);
}

function faultOf({ type, callee, optional, object, property, regex, left, right }): string | false | undefined {
  if (regex) return (/\(\?<[=!]/.test(regex.pattern) || regex.flags.includes("v")) && `/${regex.pattern}/`;
  if (type === "StaticBlock") return "static {}";
  if (type === "BinaryExpression") return left.type === "PrivateIdentifier" && right && `#${left.name} in`;
  if (type === "MemberExpression") {
    const path = `${object.name}.${property.name}`;
    return NEW_STATICS.has(path) && path;
  }
  // `thing.method?.()` is safe in a browser without the method.
  if (!callee || optional) return undefined;
  if (callee.type === "Identifier") return NEW_GLOBALS.has(callee.name) && `${callee.name}()`;
  // One letter is the minifier's name for something of the script's own.
  const name = !callee.computed && callee.property?.name?.length > 1 && callee.property.name;
  return NEW_METHODS.has(name) && `.${name}()`;
}

/** The calls and syntax in built scripts that the oldest browsers lack. */
export function newerThanOldest(scripts: string[]): string[] {
  const nodes = scripts.flatMap((code) => [...nodesOf(parseAst(code))]);
  const ownMethods = nodes
    .filter(({ key, value }) => key && /Function/.test(value?.type))
    .map(({ key }) => `.${key.name}()`);
  // The bundler turns a regular expression that it cannot rewrite into a call, which then throws.
  const deferred = nodes
    .filter(({ callee }) => callee?.name === "RegExp")
    .map(({ arguments: parts }) => parts.map((part) => part.value ?? part.quasis?.[0].value.cooked))
    .map(([pattern = "", flags = ""]) => ({ regex: { pattern, flags } }));
  return [...new Set([...nodes, ...deferred].map(faultOf))].filter((fault) => fault && !ownMethods.includes(fault));
}

/** Runs in the page, with `FEATURES`. It takes away what the oldest browsers lack, whatever a script calls it. */
export function removeNewerApis(features: Feature[]): void {
  // Playwright's own scripts in the page need these.
  const spared = ["Iterator", "checkVisibility"];
  for (const { owner, name, isOld } of features) {
    if (isOld || spared.includes(name)) continue;
    const holder = owner ? window[owner] : window;
    // `Response.json()` is new, and `response.json()` is old.
    const hasOldNamesake = features.some((other) => other.isOld && other.owner === owner && other.name === name);
    for (const object of [holder, !hasOldNamesake && holder?.prototype])
      if (object) Reflect.deleteProperty(object, name);
  }
}
