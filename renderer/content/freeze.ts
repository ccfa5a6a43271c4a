/** Pages share answers. If one page could change an answer, the output would depend on the order of rendering. */
export function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  if (value instanceof Map) value.forEach(freeze);
  else Object.values(value).forEach(freeze);
  return value;
}
