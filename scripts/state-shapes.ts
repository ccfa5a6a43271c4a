// Writes the outlines of the coverage map from the us-atlas package. Run: npx tsx scripts/state-shapes.ts
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { geoPath } from "d3-geo";
import { feature } from "topojson-client";

type Point = [x: number, y: number];

/** All in the map's own units, of which it is 975 wide. */
const TOLERANCE = 1.2;
const SMALLEST_ISLAND = 12;
const SMALLEST_LABELED = 1100;

/** Douglas and Peucker's method: keeps the point farthest from the straight line, for as long as that is far enough. */
function simplify(points: Point[]): Point[] {
  const [[x1, y1], [x2, y2]] = [points[0], points.at(-1)] as [Point, Point];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const gaps = points.map(([x, y]) =>
    length ? Math.abs((x2 - x1) * (y1 - y) - (x1 - x) * (y2 - y1)) / length : Math.hypot(x - x1, y - y1),
  );
  const farthest = gaps.indexOf(Math.max(...gaps));
  if ((gaps[farthest] ?? 0) < TOLERANCE)
    return [
      [x1, y1],
      [x2, y2],
    ];
  return [...simplify(points.slice(0, farthest + 1)).slice(0, -1), ...simplify(points.slice(farthest))];
}

// Borders are simplified before they become outlines, so that two neighbors keep the same one.
const { transform, ...atlas } = createRequire(import.meta.url)("us-atlas/states-albers-10m.json");
atlas.arcs = atlas.arcs.map((steps: Point[]) => {
  const at: Point = [0, 0];
  const move = (step: Point, axis: 0 | 1): number =>
    (at[axis] += step[axis]) * transform.scale[axis] + transform.translate[axis];
  return simplify(steps.map((step) => [move(step, 0), move(step, 1)]));
});

const draw = geoPath().digits(0);
const { features } = feature(atlas, atlas.objects.states) as unknown as GeoJSON.FeatureCollection<
  GeoJSON.Polygon | GeoJSON.MultiPolygon
>;
const shapes = features.map(({ geometry, properties }) => {
  const [mainland, ...islands] = (geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates)
    .map((coordinates): GeoJSON.Polygon => ({ type: "Polygon", coordinates }))
    .sort((a, b) => draw.area(b) - draw.area(a)) as [GeoJSON.Polygon];
  const parts = [mainland, ...islands.filter((island) => draw.area(island) >= SMALLEST_ISLAND)];
  return {
    name: properties?.name,
    outline: parts
      .map((part) => draw(part))
      .join("")
      .replaceAll("L", " "),
    label: draw.area(mainland) >= SMALLEST_LABELED ? draw.centroid(mainland).map(Math.round) : null,
  };
});
writeFileSync(
  join(import.meta.dirname, "..", "site", "providers", "directory", "state-shapes.json"),
  `[\n${shapes.map((shape) => JSON.stringify(shape)).join(",\n")}\n]\n`,
);
