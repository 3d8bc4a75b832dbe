/** Knows whether the user is in the middle of typing. */

const PAUSE_MS = 500;

let lastKeystroke = -Infinity;

export function noteKeystroke(): void {
  lastKeystroke = performance.now();
}

export function typingPause(): Promise<void> {
  const wait = lastKeystroke + PAUSE_MS - performance.now();
  return wait > 0 ? new Promise((resolve) => setTimeout(resolve, wait)) : Promise.resolve();
}
