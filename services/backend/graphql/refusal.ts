import type { GraphQLError } from "graphql";
import { createGraphQLError } from "graphql-yoga";

/** An error that is meant for the client, and so is not masked. */
export const refusal = (code: string, message: string, status?: number): GraphQLError =>
  createGraphQLError(message, { extensions: { code, ...(status && { http: { status } }) } });

export const NOT_LOGGED_IN = "You are not logged in, or your session has ended.";
export const ADMINS_ONLY = "Only an admin may do that.";

export const badInput = (message: string): GraphQLError => refusal("BAD_USER_INPUT", message);
