import { addElement } from "./page.ts";

const THROTTLE_MS = 200;
const DURATION_MS = 5000;
const TICK_MS = 100;
const HIDE_DELAY_MS = 500;

/** The `detail` of a `site:request` event. */
interface RequestDetail {
  phase: "start" | "progress" | "end" | "fail";
  loaded?: number;
  total?: number;
}

const bar = addElement("site-progress");
let open = 0;
let percent = 0;
/** One timer serves the delay before showing, each tick, and the delay before hiding. */
let timer: ReturnType<typeof setTimeout> | undefined;

function schedule(step: () => void, delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(step, delay);
}

export function growBar(points: number): void {
  percent = Math.min(percent + points, 100);
  bar.style.width = `${percent}%`;
}

function reset(): void {
  delete bar.dataset.state;
  growBar(-percent);
}

function run(): void {
  bar.dataset.state ??= "loading";
  schedule(() => {
    growBar((100 * TICK_MS) / DURATION_MS);
    run();
  }, TICK_MS);
}

/** Counts one more thing that the visitor is waiting for. */
export function beginLoad(): void {
  if (open++) return;
  reset();
  schedule(run, THROTTLE_MS);
}

/** A failure shows however soon it comes; a quick success never does. */
export function endLoad(failed?: boolean): void {
  if (!open) return;
  if (failed) bar.dataset.state = "failed";
  if (--open) return;
  growBar(100);
  schedule(reset, HIDE_DELAY_MS);
}

export function followRequests(): void {
  addEventListener("site:request", (event) => {
    const { phase, loaded = 0, total } = (event as CustomEvent<RequestDetail>).detail;
    if (phase === "start") beginLoad();
    else if (phase !== "progress") endLoad(phase === "fail");
    else if (open && total) growBar(Math.max((100 * loaded) / (total * open) - percent, 0));
  });
}
