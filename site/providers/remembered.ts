/** For work that thousands of providers repeat on a few texts, such as their states and languages. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => results.get(text) ?? (results.set(text, work(text)).get(text) as T);
}
