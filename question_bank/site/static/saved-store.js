// The drill's SQLite file, kept in IndexedDB in blocks, so that an answer rewrites only a few.
// Its revision changes with each write, and a tab may only write over the revision that it read.

const BLOCK = 32768;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const blocksOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, index) =>
    bytes.subarray(index * BLOCK, (index + 1) * BLOCK),
  );

const isSame = (one, other) =>
  one.length === other?.length && one.every((byte, index) => byte === other[index]);

export class SavedStore {
  /** What this tab last read or wrote. Null makes it read again. */
  revision = null;
  blocks = [];

  constructor(home) {
    this.name = `qbank ${home}`;
  }

  /** A phone may close the connection while the tab sleeps, so each use opens its own. */
  async transaction(mode, work) {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => {
      for (const name of ["blocks", "about"]) opening.result.createObjectStore(name);
    };
    const database = await result(opening);
    const transaction = database.transaction(["blocks", "about"], mode, { durability: "strict" });
    database.close(); // It waits for the transaction.
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [blocks, about] = ["blocks", "about"].map((name) => transaction.objectStore(name));
    const working = result(about.get("revision")).then((found = 0) => work(found, blocks, about));
    return (await Promise.all([working, finished]))[0];
  }

  /** The file, if this tab's copy is out of date. It is empty where nothing was ever kept. */
  async newer() {
    const isNewer = await this.transaction("readonly", async (revision, blocks) => {
      if (revision === this.revision) return false;
      this.blocks = await result(blocks.getAll());
      this.revision = revision;
      return true;
    });
    if (!isNewer) return null;
    const bytes = new Uint8Array(this.blocks.reduce((size, block) => size + block.length, 0));
    this.blocks.forEach((block, index) => bytes.set(block, index * BLOCK));
    return bytes;
  }

  /** False, with nothing written, if another tab wrote first. */
  async write(bytes) {
    const [read, fresh, next] = [this.revision, blocksOf(bytes), Math.random()];
    this.revision = null;
    const isWritten = await this.transaction("readwrite", (revision, blocks, about) => {
      if (revision !== read) return false;
      fresh.forEach((block, index) => {
        if (!isSame(block, this.blocks[index])) blocks.put(block.slice(), index);
      });
      blocks.delete(IDBKeyRange.lowerBound(fresh.length));
      about.put(next, "revision");
      return true;
    });
    if (isWritten) Object.assign(this, { revision: next, blocks: fresh });
    return isWritten;
  }
}
