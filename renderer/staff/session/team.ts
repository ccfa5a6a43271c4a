import type { Staff } from "../schema-types.ts";

export interface Team {
  viewer: Staff;
  staff: Staff[];
}

export const TEAM = "query Team { viewer { email role hasOneTimeCodes } staff { email role hasOneTimeCodes } }";
