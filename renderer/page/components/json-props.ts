/** Props cross to the browser as JSON. Anything that would arrive changed is refused by name. */
export function serializeProps(island: string, props: object): string {
  const ancestors = new Set<object>();

  function check(value: unknown, path: string): void {
    if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return;
    const isPlain =
      Array.isArray(value) || (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype);
    if (!isPlain || "$$typeof" in value || ancestors.has(value)) {
      throw new Error(
        `The island ${island} was given ${path}, which is not JSON. Pass text, numbers, lists and plain objects.`,
      );
    }
    ancestors.add(value);
    if (Array.isArray(value)) Array.from(value).forEach((item, index) => check(item, `${path}[${index}]`));
    else for (const [key, item] of Object.entries(value)) if (item !== undefined) check(item, `${path}.${key}`);
    ancestors.delete(value);
  }

  check(props, "props");
  return JSON.stringify(props);
}
