import { type Client, createClient } from "../../browser/graphql/client.ts";
import { ClientError } from "../../browser/graphql/errors.ts";
import type { GraphQLProblem, Operation } from "../../browser/graphql/operation.ts";
import type { BackendSettings } from "../../definition/config/backend.ts";

const SILENCE_MS = 30_000;
const LOG_OUT_SILENCE_MS = 4000;

/** Takes the operation's name from its text. */
export const operation = (query: string, variables?: object): Operation => ({
  operationName: /^\w+ (\w+)/.exec(query)?.[1] ?? "",
  query,
  variables,
});

export const connect = (backend: BackendSettings): Client => createClient({ ...backend, silenceMs: SILENCE_MS });

/** Removes the token from the browser at once, whatever the connection does. False if the server was not told. */
export async function endSession(backend: BackendSettings): Promise<boolean> {
  // Without hashing, the request has taken the token by the time `mutate` returns.
  const client = createClient({ ...backend, persistedQueries: false, silenceMs: LOG_OUT_SILENCE_MS });
  const told = client.mutate(operation("mutation LogOut { logout }")).then(
    () => true,
    () => false,
  );
  await client.logout();
  return told;
}

const problemOf = (error: unknown): GraphQLProblem | undefined =>
  error instanceof ClientError ? error.graphQLErrors[0] : undefined;

export const codeOf = (error: unknown): string | undefined => problemOf(error)?.extensions?.code;

export const explain = (error: unknown): string =>
  problemOf(error)?.message ?? "The server could not be reached. Check your connection and try again.";
