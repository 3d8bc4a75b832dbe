/** What is too large for localStorage is kept in IndexedDB, as a named text. */
import * as v from "valibot";
import { checked } from "./record.js";
import { Signal, useSignal } from "./signal.js";
import { recordsChanged, unsaved } from "./store.js";

const VERSION = 1;
const TABLE = "files";

export const KeptFile = v.object({ name: v.string(), text: v.string() });
export type KeptFile = v.InferOutput<typeof KeptFile>;

/** Settles when the change is committed. A later release's database refuses to open. */
async function transact<T>(act: (table: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open("outs", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  await new Promise((resolve, reject) => {
    opening.onsuccess = resolve;
    opening.onerror = reject;
  });
  const transaction = opening.result.transaction(TABLE, "readwrite");
  const request = act(transaction.objectStore(TABLE));
  opening.result.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  return request.result;
}

export class FileSlot {
  readonly name: string;
  readonly changed = new Signal();
  #file: KeptFile | undefined;
  #reading: Promise<void> | undefined;
  #isRead = false;

  constructor(name: string) {
    this.name = name;
  }

  /** What is known so far. The first call starts the reading. */
  peek(): { file: KeptFile | undefined; isRead: boolean } {
    void this.get();
    return { file: this.#file, isRead: this.#isRead };
  }

  async get(): Promise<KeptFile | undefined> {
    await (this.#reading ??= this.#read());
    return this.#file;
  }

  /** Returns the way to put back what was there. */
  async replace(file: KeptFile | undefined): Promise<() => void> {
    const old = await this.get();
    this.#file = file;
    this.changed.send();
    try {
      await (file
        ? transact((table) => table.put({ version: VERSION, ...file }, this.name))
        : transact((table) => table.delete(this.name)));
      unsaved.delete(this.name);
    } catch {
      unsaved.add(this.name);
    }
    recordsChanged.send();
    return () => void this.replace(old);
  }

  async #read(): Promise<void> {
    const stored = await transact<unknown>((table) => table.get(this.name)).catch(() => undefined);
    this.#file = checked(KeptFile, stored);
    this.#isRead = true;
    this.changed.send();
  }
}

export function useFile(slot: FileSlot): ReturnType<FileSlot["peek"]> {
  useSignal(slot.changed);
  return slot.peek();
}

/** The user's HearthstoneJSON file. */
export const catalogFile = new FileSlot("catalog");

/** The games of the last log that was dropped, as the engine read them. */
export const logFile = new FileSlot("log");
