// The consent banner. Nothing is asked of Google before a yes: its "basic" Consent Mode.
// https://developers.google.com/tag-platform/security/guides/consent

type Choice = "granted" | "denied";

const KEY = "site:consent";
const SIGNALS = ["ad_storage", "ad_user_data", "ad_personalization", "analytics_storage"];
const GOOGLE_COOKIES = /^(_ga|_gid|_gcl_|_gac_)/;

const root = document.documentElement;
const banner = Object.assign(document.createElement("section"), { id: "site-consent" });

function storedChoice(): Choice | undefined {
  try {
    return (["granted", "denied"] as const).find((choice) => choice === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

function storeChoice(choice: Choice): void {
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // Where storage is blocked, the choice lasts until the next full load.
  }
}

/** Google takes a command only as an `arguments` object, not as an array. */
function gtag(..._command: unknown[]): void {
  (window.dataLayer ??= []).push(arguments);
}

function signal(step: "default" | "update", choice: Choice): void {
  gtag("consent", step, Object.fromEntries(SIGNALS.map((name) => [name, choice])));
}

/** Google sets them on the widest domain that it can, and only the same domain removes them. */
function removeGoogleCookies(): void {
  const labels = location.hostname.split(".");
  const domains = ["", ...labels.map((_, index) => `; domain=${labels.slice(index).join(".")}`)];
  for (const cookie of document.cookie.split("; ").filter((each) => GOOGLE_COOKIES.test(each)))
    for (const domain of domains) document.cookie = `${cookie}; max-age=0; path=/${domain}`;
}

/** Takes the words from the page that is showing, so they follow its language. */
function openBanner(): void {
  const template = document.querySelector<HTMLTemplateElement>("#shell-consent");
  if (!template) return;
  banner.setAttribute("aria-label", template.title);
  banner.replaceChildren(template.content.cloneNode(true));
  root.dataset.consent = "open";
}

function closeBanner(): void {
  banner.replaceChildren();
  root.dataset.consent = "closed";
}

export function askConsent(loadTagManager: () => void): void {
  let choice: Choice | undefined;
  let opener: HTMLElement | null = null;

  function apply(next = storedChoice()): void {
    if (!next || next === choice) return;
    const wasGranted = choice === "granted";
    choice = next;
    closeBanner();
    // What was pushed before the yes is not sent after it.
    if (next === "granted") window.dataLayer?.splice(1);
    signal("update", next);
    if (next === "granted") return loadTagManager();
    removeGoogleCookies();
    // Only a full load gets rid of a script that has run.
    if (wasGranted) location.reload();
  }

  banner.addEventListener("click", ({ target }) => {
    const next = (target as Element).closest("button")?.value as Choice | undefined;
    if (!next) return;
    storeChoice(next);
    closeBanner();
    apply(next);
    opener?.focus();
  });
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-open-consent]");
    if (!button) return;
    opener = button;
    openBanner();
    banner.focus();
  });
  addEventListener("site:navigated", () => (choice ? closeBanner() : openBanner()));
  // The choice may change in another tab, or while this page sleeps in the back-forward cache.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => apply());

  banner.tabIndex = -1;
  // First in the page, so that keyboards and screen readers meet it first.
  document.body.prepend(banner);
  new ResizeObserver(() => root.style.setProperty("--consent-height", `${banner.offsetHeight}px`)).observe(banner);
  signal("default", "denied");
  openBanner();
  apply();
}
