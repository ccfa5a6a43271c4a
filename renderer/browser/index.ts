// The package's entry point for islands.
import type {} from "./globals.ts";

export { useKeptState } from "./islands/use-kept-state.ts";
