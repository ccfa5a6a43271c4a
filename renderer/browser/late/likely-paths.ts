// Guesses what a missing address was meant to be. It needs the site's routes and no list of pages, so it costs the same
// for a site of any size.

const MOST_GUESSES = 8;

const segmentsOf = (path: string): string[] => path.split(/[/\\]/).filter(Boolean);

/** Undoes what happens to an address that is typed from paper, or pasted with the sentence around it. */
export function tidyPath(path: string): string {
  let text = path;
  try {
    text = decodeURI(path);
  } catch {
    // A stray % stays as it is.
  }
  const plain = text
    .toLowerCase()
    .replace(/[\s.,;:!)\]>'"/]+$/, "")
    .replace(/(\/index)?\.(html?|php|aspx?)$/, "")
    .replace(/[\s_+]+/g, "-");
  return `/${segmentsOf(plain).join("/")}`;
}

const withoutAccents = (text: string): string => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** The fewest letters to add, drop or change. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [line, letter] of [...from].entries()) {
    const next = [line + 1];
    for (let at = 0; at < to.length; at++)
      next.push(Math.min(next[at]! + 1, row[at + 1]! + 1, row[at]! + Number(letter !== to[at])));
    row = next;
  }
  return row[to.length]!;
}

/** How far a typed segment is from a real one; infinite if it is no slip of the hand. */
function slips(typed: string, real: string): number {
  const distance = editDistance(withoutAccents(typed), withoutAccents(real));
  if (distance <= Math.min(2, real.length / 3)) return distance;
  // Cut short, as by the end of a line in an email.
  return typed.length >= 6 && real.startsWith(typed) ? 3 : Infinity;
}

/** The paths of these routes that are close to `path`, closest first. A `:parameter` takes what was typed. */
export function nearPaths(path: string, routes: string[]): string[] {
  const typed = segmentsOf(path);
  return routes
    .map(segmentsOf)
    .filter((real) => real.length === typed.length)
    .map((real) => ({
      path: `/${real.map((segment, at) => (segment.includes(":") ? typed[at] : segment)).join("/")}`,
      cost: real.reduce((sum, segment, at) => sum + (segment.includes(":") ? 0 : slips(typed[at]!, segment)), 0),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map((near) => near.path);
}

/** Paths that may exist, likeliest first: the same page, the same page in another folder, then the pages above it. */
export function likelyPaths(missing: string, routes: string[]): string[] {
  const path = tidyPath(missing);
  const segments = segmentsOf(path);
  const moved = routes.filter((route) => !route.includes(":") && segmentsOf(route).pop() === segments.slice(-1)[0]);
  const above = segments.slice(1).map((_, index) => `/${segments.slice(0, -1 - index).join("/")}`);
  const near = nearPaths(path, routes);
  const guesses = [
    // /contacto is /es/contacto without its prefix, rather than a slip for /contact.
    ...[...near, ...moved].filter((guess) => guess.endsWith(path)),
    ...near,
    ...nearPaths(withoutAccents(path), routes),
    ...moved,
    ...above.flatMap((parent) => nearPaths(parent, routes)),
  ];
  return [...new Set(guesses)].filter((guess) => encodeURI(guess) !== missing).slice(0, MOST_GUESSES);
}
