import { encodeMatches } from "./target.ts";

/** nginx reads its configuration through a buffer of 4,096 bytes. */
export const MAX_PARAMETER = 4000;

export const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
export const address = (url: string): string => encodeMatches(url, /[$"\\]/g);
export const block = (head: string, lines: string[]): string[] => [
  `${head} {`,
  ...lines.map((line) => `  ${line}`),
  "}",
];
