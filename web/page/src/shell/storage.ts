/**
 * Small records in localStorage, each {"version": 1, "value": ...}. A record from a later release
 * is neither read nor overwritten. The page still works where storage is shut off or full.
 */

export const STORAGE_VERSION = 1;

interface Saved {
  version?: number;
  value?: unknown;
}

function read(name: string): Saved {
  try {
    return (JSON.parse(localStorage.getItem(`outs.${name}`) ?? "{}") as Saved | null) ?? {};
  } catch {
    return {};
  }
}

export function recall(name: string): unknown {
  const { version, value } = read(name);
  return version === STORAGE_VERSION ? value : undefined;
}

export function remember(name: string, value: unknown): void {
  if ((read(name).version ?? 0) > STORAGE_VERSION) {
    return;
  }
  try {
    localStorage.setItem(`outs.${name}`, JSON.stringify({ version: STORAGE_VERSION, value }));
  } catch {
    // The address still holds the position.
  }
}
