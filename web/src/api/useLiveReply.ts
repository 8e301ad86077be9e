import { useEffect } from "preact/hooks";
import { useReply } from "./useReply.ts";

const POLL_MS = 10_000;

/** A reply that is polled while its tab is in view, and fetched at once when the tab comes back. */
export function useLiveReply<T>(fetch: () => Promise<T>, inputs: unknown[]) {
  const fetched = useReply(fetch, inputs);
  const { reply, problem, refresh } = fetched;
  useEffect(() => {
    if (!reply) return;
    const poll = () => void (document.hidden || refresh());
    const timer = setTimeout(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [reply, problem]);
  return fetched;
}
