import { ClientError, problemsIn, ServerError, statusError } from "./errors.ts";
import type { HttpReply } from "./http.ts";
import type { GraphQLProblem, Result } from "./operation.ts";

export interface Reply {
  status: number;
  data?: unknown;
  errors: GraphQLProblem[];
  /** Why the body is not JSON. */
  parseFailure?: string;
}

export async function readReply({ status, body }: HttpReply): Promise<Reply> {
  try {
    const result = JSON.parse(await body.text()) as Result | null;
    return { status, data: result?.data, errors: problemsIn(result?.errors) };
  } catch (error) {
    return { status, errors: [], parseFailure: (error as Error).message };
  }
}

export function dataOf<T>({ status, data, errors, parseFailure }: Reply, operationName: string): T {
  if (parseFailure) throw new ClientError([], new ServerError("ServerParseError", parseFailure, status));
  if (status >= 300) throw new ClientError(errors, statusError(status));
  if (errors.length > 0) throw new ClientError(errors);
  if (data === undefined || data === null) {
    const message = `Server response was missing for query '${operationName}'.`;
    throw new ClientError([], new ServerError("ServerError", message, status));
  }
  return data as T;
}
