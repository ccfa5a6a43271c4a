import { createContext, useContext } from "react";
import type { Client } from "../../browser/graphql/client.ts";
import type { StaffProps } from "../props.ts";

/** What every part of the inbox shares. */
export interface Session extends StaffProps {
  client: Client;
  /** Each is called when anything may have changed on the server. */
  listeners: Set<() => void>;
  /** Leaves for the login page if the error says that the session has ended. */
  onError(error: unknown): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext) as Session;

export const refresh = ({ listeners }: Session): void => listeners.forEach((listener) => listener());
