// The package's entry point for forms. Islands may import it.
import type {} from "../browser/globals.ts";

export { publishForm } from "./messages/published-words.ts";
export type { Field, FormDefinition, Region } from "./rules/definition.ts";
export { findFieldFaults } from "./rules/find-faults.ts";
export { Form } from "./ui/form.tsx";
