import { showFailure } from "./notice.ts";

/** A video that failed to load ignores its play button until it is told to load again. */
export function reviveVideos(): void {
  addEventListener(
    "error",
    ({ target: video }) => {
      // A video that preloads would fail again at once, in an endless loop.
      if (!(video instanceof HTMLVideoElement) || video.preload !== "none") return;
      const { currentTime } = video;
      const play = (): unknown => video.isConnected && video.play().catch(() => {});
      // New elements, because a track that failed is never asked for again.
      video.innerHTML += "";
      video.load();
      video.currentTime = currentTime;
      showFailure(play);
      if (!navigator.onLine) addEventListener("online", play, { once: true });
    },
    true,
  );
}
