// `sessionStorage` throws when it is blocked or full. The site then works on, and remembers less.

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage[key]);
  } catch {
    return undefined;
  }
}

/** False if it could not be stored. */
export function remember(key: string, value: unknown): boolean {
  try {
    sessionStorage[key] = JSON.stringify(value);
    return true;
  } catch {
    return false;
  }
}
