import type { z } from "zod";

/** Generating code for a schema takes as long as it saves on some hundreds of values. */
export const USES_BEFORE_COMPILING = 200;

const uses = new WeakMap<object, number>();

/** zod would generate code for every object in a schema on first use, and most schemas of a site are used a few times. */
export function safeParse<T>(schema: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> {
  const count = (uses.get(schema) ?? 0) + 1;
  uses.set(schema, count);
  return schema.safeParse(value, count < USES_BEFORE_COMPILING ? { jitless: true } : undefined);
}
