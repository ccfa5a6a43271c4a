import type { Operation } from "./operation.ts";

/** The operation as the GraphQL multipart request specification has it, or nothing when it holds no file. */
export function multipartBody({ operationName, query, variables }: Operation): FormData | undefined {
  const places = new Map<Blob, string[]>();

  function withoutFiles(value: unknown, path: string): unknown {
    if (value instanceof Blob) {
      places.set(value, [...(places.get(value) ?? []), path]);
      return null;
    }
    if (typeof value !== "object" || value === null || "toJSON" in value) return value;
    if (Array.isArray(value) || (globalThis.FileList && value instanceof FileList)) {
      return Array.from(value as ArrayLike<unknown>, (item, index) => withoutFiles(item, `${path}.${index}`));
    }
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutFiles(item, `${path}.${key}`)]));
  }

  const plain = withoutFiles(variables, "variables");
  if (places.size === 0) return undefined;
  const parts = [...places].map(([file, paths], index) => ({ name: String(index + 1), file, paths }));
  const body = new FormData();
  body.append("operations", JSON.stringify({ operationName, variables: plain, query }));
  body.append("map", JSON.stringify(Object.fromEntries(parts.map(({ name, paths }) => [name, paths]))));
  for (const { name, file } of parts) body.append(name, file);
  return body;
}
