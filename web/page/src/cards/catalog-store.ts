/** The user's catalogue file, kept in IndexedDB because it is too large for localStorage. */
import { STORAGE_VERSION } from "../shell/storage.js";

export interface CatalogFile {
  name: string;
  text: string;
}

const STORE = "files";
const KEY = "catalog";

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("storage failed"));
    };
  });
}

/** Settles when the change is committed. A later release's database refuses to open. */
async function transact<T>(act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open("outs", STORAGE_VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await outcome(opening);
  const transaction = database.transaction(STORE, "readwrite");
  const request = act(transaction.objectStore(STORE));
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  return request.result;
}

export function recallCatalog(): Promise<CatalogFile | undefined> {
  return transact((store) => store.get(KEY) as IDBRequest<CatalogFile | undefined>).catch(
    () => undefined,
  );
}

export async function rememberCatalog(file: CatalogFile): Promise<void> {
  await transact((store) => store.put({ version: STORAGE_VERSION, ...file }, KEY));
}

export async function forgetCatalog(): Promise<void> {
  await transact((store) => store.delete(KEY));
}
