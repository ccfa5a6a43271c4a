export interface CaptchaSettings {
  siteKey?: string | undefined;
  version?: number | undefined;
}

interface Recaptcha {
  ready(callback: () => void): void;
  render(container: HTMLElement, options: { sitekey: string; size: string }): number;
  getResponse(widget: number): string;
  reset(widget: number): void;
  execute(siteKey: string, options: { action: string }): PromiseLike<string>;
}

export interface Captcha {
  /** A token works once, so each attempt takes a new one. */
  token(): Promise<string>;
  /** Call it after any attempt. */
  reset(): void;
}

class CaptchaError extends Error {
  constructor(reason: string) {
    super(`ReCaptcha error: ${reason}`);
  }
}

const SCRIPT = "https://www.recaptcha.net/recaptcha/api.js";
const WIDGET_WIDTH = 304;
const TIME_LIMIT_MS = 10_000;

/** Some networks silently drop Google's requests. Without a time limit the form would wait for ever. */
const inTime = <T>(pending: PromiseLike<T>, error: Error): Promise<T> =>
  Promise.race([pending, new Promise<never>((_, reject) => setTimeout(reject, TIME_LIMIT_MS, error))]);

/** One script serves every form of a visit. */
let loading: Promise<Recaptcha> | undefined;

function loadScript(source: string): Promise<Recaptcha> {
  return (loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    function fail(): void {
      script.remove();
      loading = undefined;
      reject(new CaptchaError("Failed to load script"));
    }
    script.src = source;
    script.onerror = fail;
    script.onload = () => {
      const { grecaptcha } = globalThis as { grecaptcha?: Recaptcha };
      if (grecaptcha) grecaptcha.ready(() => resolve(grecaptcha));
      else fail();
    };
    document.head.append(script);
  }));
}

/** Version 2 draws its checkbox in `container`. */
export async function startCaptcha({ siteKey, version }: CaptchaSettings, container: HTMLElement): Promise<Captcha> {
  if (!siteKey) throw new CaptchaError("No key provided");
  if (version !== 2 && version !== 3) throw new CaptchaError("No version provided");
  const source = version === 3 ? `${SCRIPT}?render=${encodeURIComponent(siteKey)}` : SCRIPT;
  const api = await inTime(loadScript(source), new CaptchaError("Failed to load script"));
  const size = container.offsetWidth < WIDGET_WIDTH ? "compact" : "normal";
  const widget = version === 2 ? api.render(container, { sitekey: siteKey, size }) : undefined;

  return {
    async token() {
      let token: string;
      try {
        token =
          widget === undefined
            ? await inTime(api.execute(siteKey, { action: "submit" }), new Error("in time"))
            : api.getResponse(widget);
      } catch (cause) {
        throw new CaptchaError(`Failed to execute ${cause instanceof Error ? cause.message : cause}`);
      }
      if (!token) throw new CaptchaError("Failed to execute");
      return token;
    },
    reset() {
      if (widget !== undefined) api.reset(widget);
    },
  };
}
