import { conventionsOf, type FormTranslator } from "./conventions.ts";
import { FILE_TYPES, FORM_LIMITS } from "./definition.ts";

export const isFile = (value: unknown): value is File => value instanceof Blob && "name" in value;

function acceptedType({ name }: File): string | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
  return Object.entries(FILE_TYPES).find(([accepted]) => accepted === extension)?.[1];
}

/** The extension decides: some computers report no type for a Word file, and a sender can claim any. */
export const typeOfFile = (file: File): string => acceptedType(file) ?? file.type;

/** `allowed` may hold wildcards, such as `image/*`. */
export const isAllowedType = (type: string, allowed: string[]): boolean =>
  allowed.some((one) => (one.endsWith("/*") ? type.startsWith(one.slice(0, -1)) : one === type));

/** Without the dot. With no list of types, all that the backend accepts. */
export const extensionsFor = (allowed: string[] | undefined): string[] =>
  Object.entries(FILE_TYPES).flatMap(([extension, type]) =>
    !allowed || isAllowedType(type, allowed) ? extension : [],
  );

export const formatBytes = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Math.ceil(bytes / 1e5) / 10} MB`;

/** The message for a file of a type or size that no form accepts. Undefined if the file is fine. */
export function refuseFile(
  file: File,
  allowed?: string[],
  t: FormTranslator = conventionsOf({}).t,
): string | undefined {
  const name = file.name.slice(-100);
  if (!acceptedType(file)) return t("fileKind", { file: name, kinds: extensionsFor(allowed).join(", ") });
  if (file.size === 0) return t("fileEmpty", { file: name });
  if (file.size <= FORM_LIMITS.fileBytes) return undefined;
  return t("fileSize", { file: name, size: formatBytes(file.size), limit: formatBytes(FORM_LIMITS.fileBytes) });
}
