export interface Embed {
  host: "YouTube" | "Vimeo";
  /** The player that tracks least, with captions on. */
  url: string;
}

/** The first of these parameters that the address has, after `?` or after `#`. */
function parameter({ searchParams, hash }: URL, ...names: string[]): string {
  const inHash = new URLSearchParams(hash.slice(1));
  return names.map((name) => searchParams.get(name) ?? inHash.get(name)).find(Boolean) ?? "";
}

/** Reads `95`, `95.4s`, `1m35s`, `1h2m` or `1:35`. Anything else is 0. */
function toSeconds(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)(?:\.\d+)?s?)?$/i.exec(time) ?? /^(?:(\d+):)?(\d+):(\d+)$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** Leaves out the parameters that are empty or 0. */
const queryOf = (parameters: Record<string, string | number>): URLSearchParams =>
  new URLSearchParams(Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));

// The player's parameters: https://developers.google.com/youtube/player_parameters
function youTube(url: URL, language: string): Embed | null {
  const inPath = url.hostname.endsWith("youtu.be") ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|watch|v)\/([^/]+)/;
  const id = url.searchParams.get("v") ?? inPath.exec(url.pathname)?.[1] ?? "";
  // "videoseries" has the length of an id, but stands for a whole playlist.
  if (!/^[\w-]{11}$/.test(id) || id === "videoseries") return null;
  const list = parameter(url, "list");
  const query = queryOf({
    cc_load_policy: 1,
    cc_lang_pref: language,
    hl: language,
    rel: "0",
    start: toSeconds(parameter(url, "t", "start", "time_continue")),
    end: toSeconds(parameter(url, "end")),
    // "Watch later" and "Liked videos" belong to the editor's account, and would not play for a visitor.
    list: ["WL", "LL"].includes(list) ? "" : list,
  });
  return { host: "YouTube", url: `https://www.youtube-nocookie.com/embed/${id}?${query}` };
}

const VIMEO_PATH =
  /^(?:\/video|\/channels\/[\w-]+|\/manage\/videos|\/groups\/[\w-]+\/videos|\/(?:showcase|album)\/\w+\/video)?\/(\d+)(?:\/(\w+))?\/?$/;

function vimeo(url: URL, language: string): Embed | null {
  const [, id, keyInPath] = VIMEO_PATH.exec(url.pathname) ?? [];
  if (!id) return null;
  // An unlisted video plays only with its key.
  const query = queryOf({ dnt: 1, texttrack: language, h: keyInPath ?? parameter(url, "h") });
  const start = toSeconds(parameter(url, "t"));
  return { host: "Vimeo", url: `https://player.vimeo.com/video/${id}?${query}${start ? `#t=${start}s` : ""}` };
}

/**
 * Reads a YouTube or Vimeo address in any of the forms that people copy, and keeps where it starts, where it ends, its
 * playlist and its key. Null for anything else. `lang` is the page's language, in which the captions are asked for.
 */
export function toEmbed(address: string, lang = "en"): Embed | null {
  const absolute = address
    .trim()
    .replaceAll("&amp;", "&")
    .replace(/^((https?:)?\/\/)?/i, "https://");
  if (!URL.canParse(absolute)) return null;
  const url = new URL(absolute);
  const site = url.hostname.replace(/^(www|m|music|player)\./, "");
  const { language } = new Intl.Locale(lang);
  if (["youtube.com", "youtube-nocookie.com", "youtu.be"].includes(site)) return youTube(url, language);
  return site === "vimeo.com" ? vimeo(url, language) : null;
}
