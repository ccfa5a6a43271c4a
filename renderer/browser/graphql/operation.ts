export interface Operation {
  operationName: string;
  query: string;
  /** A `File` or `Blob` anywhere inside makes the request multipart. */
  variables?: object;
}

export interface GraphQLProblem {
  message: string;
  extensions?: { code?: string };
}

/** What a server answers, over HTTP or a socket. */
export interface Result<T = unknown> {
  data?: T | null;
  errors?: GraphQLProblem[];
}
