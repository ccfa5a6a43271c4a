// The package's entry point for talking to the backend. It runs in browsers: import it on first use.
export type { BackendSettings } from "../../definition/config/backend.ts";
export { type Client, createClient, type QueryState } from "./client.ts";
export { ClientError } from "./errors.ts";
export type { Operation } from "./operation.ts";
