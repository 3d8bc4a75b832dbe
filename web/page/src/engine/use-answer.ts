/** Views say what they want to know, and are drawn again as the engine's answers arrive. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnswerTo, Progress, Request } from "#outs";
import { typingPause } from "../ui/typing.js";
import type { EngineClient, Watch } from "./client.js";

export interface Work<T> {
  /** The answer to what is asked now. */
  fresh: T | undefined;
  /** That, or else an earlier answer, which holds its place on the screen but must look stale. */
  shown: T | undefined;
  error: Error | undefined;
  isWorking: boolean;
  isCancelled: boolean;
  progress: Progress | undefined;
  cancel: () => void;
  retry: () => void;
}

interface State<T> {
  /** The run that all but `value` belong to. */
  run?: string;
  value?: T;
  end?: "answered" | "cancelled" | Error;
  progress?: Progress;
}

/** Runs `work` whenever `key` changes, stopping what ran before. With no key, nothing runs. */
export function useWork<T>(key: string | undefined, work: (watch: Watch) => Promise<T>): Work<T> {
  const [state, setState] = useState<State<T>>({});
  const [tries, setTries] = useState(0);
  const run = key === undefined ? undefined : `${tries} ${key}`;
  const latest = useRef<{ work: typeof work; stop?: AbortController }>({ work });
  latest.current.work = work;

  useLayoutEffect(() => {
    if (run === undefined) {
      return undefined;
    }
    const stop = (latest.current.stop = new AbortController());
    let isWanted = true;
    const report = (news: State<T>): void => {
      if (isWanted) {
        setState(({ value }) => ({ value, run, ...news }));
      }
    };
    const onProgress = (progress: Progress): void => {
      report({ progress });
    };
    latest.current.work({ signal: stop.signal, onProgress }).then(
      (value) => {
        report({ value, end: "answered" });
      },
      async (error: unknown) => {
        // Half a number is often a wrong one, and deserves no complaint.
        await typingPause();
        report(
          stop.signal.aborted ? { end: "cancelled" } : { value: undefined, end: error as Error },
        );
      },
    );
    return () => {
      isWanted = false;
      stop.abort();
    };
  }, [run]);

  const { end, progress } = run !== undefined && state.run === run ? state : ({} as State<T>);
  return {
    fresh: end === "answered" ? state.value : undefined,
    shown: state.value,
    error: end instanceof Error ? end : undefined,
    isWorking: run !== undefined && end === undefined,
    isCancelled: end === "cancelled",
    progress,
    cancel: () => latest.current.stop?.abort(),
    retry: () => {
      setTries(tries + 1);
    },
  };
}

export function useAnswer<R extends Request>(
  engine: EngineClient,
  request: R | undefined | false,
): Work<AnswerTo<R>> {
  return useWork(request ? JSON.stringify(request) : undefined, (watch) =>
    engine.ask(request as R, watch),
  );
}

export interface Actions {
  /** Starts `action` once the earlier ones have ended, so that quick taps keep their order. */
  run: (action: () => Promise<unknown>) => void;
  /** Why the last action failed. */
  error: Error | undefined;
  isWorking: boolean;
  clear: () => void;
}

/** For what the user does, where the engine must be asked before anything changes. */
export function useActions(): Actions {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [error, setError] = useState<Error>();
  const [waiting, setWaiting] = useState(0);
  const clear = (): void => {
    setError(undefined);
  };
  return {
    error,
    isWorking: waiting > 0,
    clear,
    run(action) {
      setWaiting((count) => count + 1);
      queue.current = queue.current
        .then(action)
        .then(clear, (thrown: unknown) => {
          setError(thrown as Error);
        })
        .then(() => {
          setWaiting((count) => count - 1);
        });
    },
  };
}
