import type { GeoPoint } from "hearing-site";

/** About half a mile: enough to find a provider, and too little to find a home. */
const rounded = (degrees: number): number => Math.round(degrees * 100) / 100;

/** Undefined when the visitor declines, or the device cannot tell. */
export function currentPosition(): Promise<GeoPoint | undefined> {
  return new Promise((resolve) => {
    if (!navigator.geolocation) return resolve(undefined);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ latitude: rounded(coords.latitude), longitude: rounded(coords.longitude) }),
      () => resolve(undefined),
      { timeout: 15_000, maximumAge: 300_000 },
    );
  });
}
