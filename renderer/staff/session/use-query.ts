import { useEffect, useState } from "react";
import type { QueryState } from "../../browser/graphql/watch.ts";
import { operation } from "./backend.ts";
import { useSession } from "./session.ts";

/** Runs `work` one at a time. However often it is asked for meanwhile, it runs just once more. */
function coalesced(work: () => Promise<void>): () => void {
  let asked = 0;
  async function run(): Promise<void> {
    while (asked > 0) {
      asked = 1;
      const start = performance.now();
      await work();
      // A rest as long as the work, so that a slow query cannot keep the backend busy while changes pour in.
      await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(performance.now() - start, 100), 3000)));
      asked -= 1;
    }
  }
  return () => void (asked++ === 0 && run());
}

/** A query's result, read again after every change. While other variables load, the last data stays. */
export function useQuery<T>(query: string, variables: object = {}): QueryState<T> {
  const { client, listeners, onError } = useSession();
  const json = JSON.stringify(variables);
  const [shown, setShown] = useState<QueryState<T> & { json?: string }>({ loading: true });

  useEffect(() => {
    const watch = client.watch<T>({ ...operation(query, JSON.parse(json)), fresh: true }, (state) => {
      onError(state.error);
      setShown(({ data }) => ({ data, ...state, json }));
    });
    const refetch = coalesced(() => watch.refetch({ quiet: true }));
    listeners.add(refetch);
    return () => {
      listeners.delete(refetch);
      watch.stop();
    };
  }, [client, listeners, onError, query, json]);

  return shown.json === json ? shown : { data: shown.data, loading: true };
}
