import { showFailure } from "./notice.ts";

/** A video that failed to load ignores its play button until it is told to load again. */
export function reviveVideos(): void {
  addEventListener(
    "error",
    ({ target }) => {
      const video = target as HTMLMediaElement;
      // Only a player has this property. One that preloads would fail again at once, in an endless loop.
      if (video.preload !== "none") return;
      const { currentTime } = video;
      const play = (): unknown => video.isConnected && video.play().catch(() => {});
      // New elements once the line works, because a track that failed is never asked for again.
      video.onloadeddata = () => (video.innerHTML += "");
      // Not `load()`, with which Chrome fetches the video at once, and fails again.
      video.src += "";
      video.currentTime = currentTime;
      showFailure(play);
      if (!navigator.onLine) addEventListener("online", play, { once: true });
    },
    true,
  );
}
