/** The connection to IndexedDB. Browsers close it without warning, iOS often, so it is opened again when it fails. */
import { createStore, type UseStore } from "idb-keyval";
import { Signal } from "../signal";

/** Sent when the browser has closed the connection, as it does when it clears the site's data. */
export const connectionClosed = new Signal();

let connection: UseStore | undefined;

function connect(): UseStore {
  const use = createStore("rollbook", "characters");
  let database: IDBDatabase | undefined;
  const close = () => {
    database?.close();
    if (connection === watched) connection = undefined;
  };
  const lose = () => {
    close();
    connectionClosed.send();
  };
  const watched: UseStore = async (mode, work) => {
    try {
      return await use(mode, (objects) => {
        database = objects.transaction.db;
        // A connection that stays open would block a deletion, and every later opening would wait behind that.
        database.onclose = database.onversionchange = lose;
        return work(objects);
      });
    } catch (error) {
      close();
      throw error;
    }
  };
  return watched;
}

/** For idb-keyval's functions. Work that fails is tried once more, on a new connection. */
export const database: UseStore = (mode, work) => {
  const attempt = () => (connection ??= connect())(mode, work);
  return attempt().catch(attempt);
};
