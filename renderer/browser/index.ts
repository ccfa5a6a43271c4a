// The package's entry point for islands.

export { useKeptState } from "./islands/use-kept-state.ts";
