/**
 * A flag that the page raises and a busy worker reads. A worker that is inside C takes no messages,
 * and shared memory needs HTTP headers that plain static hosts don't send. So the flag is a blob's
 * address: raising it revokes the address, and the worker finds out by trying to read it.
 */

export function newFlag(): string {
  return URL.createObjectURL(new Blob(["."]));
}

export function raiseFlag(flag: string): void {
  URL.revokeObjectURL(flag);
}

function canRead(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "text";
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** For workers. Where a browser can read no blob at all, a flag never counts as raised. */
export function isRaised(flag: string): boolean {
  if (canRead(flag)) {
    return false;
  }
  const control = newFlag();
  const readable = canRead(control);
  raiseFlag(control);
  return readable;
}
