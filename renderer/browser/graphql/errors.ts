import type { GraphQLProblem } from "./operation.ts";

/** A reply that is not a GraphQL result: `ServerParseError` when it is not even JSON. */
export class ServerError extends Error {
  readonly statusCode: number;

  constructor(name: "ServerError" | "ServerParseError", message: string, statusCode: number) {
    super(message);
    this.name = name;
    this.statusCode = statusCode;
  }
}

export const statusError = (status: number): ServerError =>
  new ServerError("ServerError", `Response not successful: Received status code ${status}`, status);

/** Every failed operation rejects with this, unless its caller cancelled it. */
export class ClientError extends Error {
  override readonly name = "ClientError";
  readonly graphQLErrors: GraphQLProblem[];
  readonly networkError: (Error & { statusCode?: number }) | undefined;

  constructor(graphQLErrors: GraphQLProblem[], networkError?: Error) {
    const lines = graphQLErrors.map(({ message }) => `GraphQL error: ${message}`);
    if (networkError) lines.push(`Network error: ${networkError.message}`);
    super(lines.join("\n"));
    this.graphQLErrors = graphQLErrors;
    this.networkError = networkError;
  }
}

/** The `errors` of a reply. Servers send a list, one object or a bare string. */
export function problemsIn(errors: unknown): GraphQLProblem[] {
  return [errors ?? []].flat().map((error: unknown) => {
    if (typeof error === "string") return { message: error };
    const problem = error as Partial<GraphQLProblem> | null;
    return { ...problem, message: problem?.message ?? "Error message not found." };
  });
}
