import { createSchema, createYoga, maskError, type YogaServerInstance } from "graphql-yoga";
import { systemCode } from "../../../content-cache/errors.ts";
import { describeFailure } from "../log.ts";
import typeDefs from "../schema.graphql?raw";
import type { Services } from "../services.ts";
import type { Caller } from "./access.ts";
import { persistedQueries } from "./persisted-queries.ts";
import { queryLimits } from "./query-limits.ts";
import { refusal } from "./refusal.ts";
import { administrationResolvers } from "./resolvers/administration.ts";
import { caseworkResolvers } from "./resolvers/casework.ts";
import { ownAccountResolvers } from "./resolvers/own-account.ts";
import { readingResolvers } from "./resolvers/reading.ts";

const DISK_FULL = "The server’s disk is full. Ask whoever runs it to make room.";
const RESOLVERS = [readingResolvers, caseworkResolvers, ownAccountResolvers, administrationResolvers];

export type GraphQLServer = YogaServerInstance<Caller, object>;

export function createGraphQLServer(path: string, services: Services): GraphQLServer {
  return createYoga<Caller>({
    schema: createSchema<Caller>({ typeDefs, resolvers: RESOLVERS.map((create) => create(services)) }),
    graphqlEndpoint: path || "/",
    plugins: [persistedQueries(), queryLimits()],
    fetchAPI: { Request, Response, ReadableStream },
    // The layer in front sees to origins and sizes, for every route alike.
    cors: false,
    maxRequestBodySize: false,
    graphiql: false,
    landingPage: false,
    // Yoga would log whole errors, which can quote variables.
    logging: false,
    maskedErrors: {
      maskError(error, message) {
        const masked = maskError(error, message, false);
        const cause = (error as { originalError?: Error }).originalError ?? error;
        if (masked === error) return masked;
        services.log(`A GraphQL request failed (${describeFailure(cause)}).`);
        return systemCode(cause) === "SQLITE_FULL" ? refusal("DISK_FULL", DISK_FULL) : masked;
      },
    },
  });
}
