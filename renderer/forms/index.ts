// The package's entry point for forms. Islands may import it.

export type { Field, FormDefinition } from "./rules/definition.ts";
export { findFieldFaults } from "./rules/find-faults.ts";
export { Form } from "./ui/form.tsx";
