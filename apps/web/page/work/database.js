// The browser's IndexedDB, with promises.

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** It names no version, so that it still opens once a later release has added a store or an index. */
async function connect() {
  const request = indexedDB.open("unriddle");
  request.onupgradeneeded = () => {
    const works = request.result.createObjectStore("works", { keyPath: "id" });
    for (const key of ["changed", "kind"]) works.createIndex(key, key);
    request.result.createObjectStore("pictures");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Resolves once all that `use` asked for is committed. If it rejects, nothing was written.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(works: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>} use
 */
export async function transact(mode, use) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(["works", "pictures"], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const used = use(transaction.objectStore("works"), transaction.objectStore("pictures")).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([used, committed]))[0];
  } catch (error) {
    // A browser may drop a connection without saying so, as Safari does in the background.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}
