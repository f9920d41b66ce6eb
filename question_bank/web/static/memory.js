/** Values that the browser keeps for one purpose. They outlive the tab, and all tabs share them. */
export class Memory {
  constructor(home, purpose) {
    this.prefix = `qbank ${home} ${purpose} `;
  }

  get(name) {
    return storage((kept) => JSON.parse(kept.getItem(this.prefix + name)));
  }

  set(name, value) {
    storage((kept) => kept.setItem(this.prefix + name, JSON.stringify(value)));
  }

  delete(name) {
    storage((kept) => kept.removeItem(this.prefix + name));
  }

  entries() {
    const keys = (storage(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => key.slice(this.prefix.length)).map((name) => [name, this.get(name)]);
  }
}

/** A browser that is full, or is set to keep nothing, must not stop the page from working. */
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
