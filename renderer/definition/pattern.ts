import { SiteError } from "../../content-cache/errors.ts";

export type Params = Record<string, string>;

/** A path such as `/articles/:uid`. A parameter is a whole segment, or its start, as in `/:uid-thankyou`. */
export interface Pattern {
  names: string[];
  /** Null when a value is missing or could not be a file's name. */
  fill(params: Partial<Record<string, string | null>>): string | null;
  match(path: string): Params | null;
}

/** No dot at the start, no separator, and short enough for any file system: such a name cannot leave its folder. */
export function isSafeSegment(text: string): boolean {
  return (
    /^[\p{L}\p{N}_~-][\p{L}\p{M}\p{N}_~.-]*$/u.test(text) &&
    (text.length <= 60 || new TextEncoder().encode(text).length <= 240)
  );
}

export function parsePattern(pattern: string): Pattern {
  const segments = pattern === "/" ? [] : pattern.split("/").slice(1);
  const parameters = segments.map((segment) => /^:(\w+)(-[\w-]+)?$/.exec(segment));
  const names = parameters.map((parameter) => parameter?.[1]);
  const endings = parameters.map((parameter) => parameter?.[2] ?? "");
  const valueIn = (part: string, index: number): string => part.slice(0, part.length - (endings[index]?.length ?? 0));
  if (!pattern.startsWith("/") || !segments.every((segment, index) => names[index] || isSafeSegment(segment))) {
    throw new SiteError("usage", "bad-route", `"${pattern}" is not a route's path.`, {
      hint: "Write it like /company or /articles/:uid, with no slash at the end.",
    });
  }
  return {
    names: names.filter((name) => name !== undefined),
    fill(params) {
      let path = "";
      for (const [index, name] of names.entries()) {
        const value = name ? params[name] : segments[index];
        if (!value || (name && !isSafeSegment(value + endings[index]))) return null;
        path += `/${value}${endings[index]}`;
      }
      return path || "/";
    },
    match(path) {
      const parts = path === "/" ? [] : path.split("/").slice(1);
      const fits = (part: string, index: number): boolean =>
        names[index]
          ? isSafeSegment(part) && part.endsWith(endings[index] ?? "") && valueIn(part, index) !== ""
          : part === segments[index];
      if (!path.startsWith("/") || parts.length !== segments.length || !parts.every(fits)) return null;
      return Object.fromEntries(
        names.flatMap((name, index) => (name ? [[name, valueIn(parts[index] as string, index)]] : [])),
      );
    },
  };
}

/** `/company` is `company.html`, which every host can serve without a redirect. */
export function pageFile(path: string): string {
  return path === "/" ? "index.html" : `${path.slice(1)}.html`;
}

/** `a/b/c.html` is in `a` and `a/b`. */
export function foldersOf(file: string): string[] {
  const folders: string[] = [];
  for (let end = file.indexOf("/"); end > 0; end = file.indexOf("/", end + 1)) folders.push(file.slice(0, end));
  return folders;
}

/** The path of a URL as routes spell it: decoded, with no slash at the end. Null when it is malformed. */
export function routePath(pathname: string): string | null {
  try {
    const path = decodeURIComponent(pathname);
    return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
  } catch {
    return null;
  }
}
