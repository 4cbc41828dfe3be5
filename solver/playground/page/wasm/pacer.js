// Long loops on the page's own thread.

const LONGEST_RUN = 10; // milliseconds

/**
 * Gives a function to await in a long loop, which now and then lets the page answer its visitor.
 * @param {AbortSignal} signal
 */
export function pacer(signal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > LONGEST_RUN) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    signal.throwIfAborted();
  };
}
