// Named JSON items in localStorage. Play goes on from memory when that is blocked or full.

export const VERSION = 1;
const KEPT = "kept-";
/** Begins the name of a win that is not yet part of the progress. */
export const PENDING_WIN = "win-";

/**
 * A short, stable name for some text (32-bit FNV-1a). Stored keys depend on it.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * An error that the words can explain, like those that the module throws.
 * @param {string} code
 * @param {unknown[]} values
 */
export function fault(code, ...values) {
  return Object.assign(new Error(code), { code, _values: values });
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Checks the envelope that every stored item and exported file has.
 * @param {string} text
 */
export function parseVersioned(text) {
  let item;
  try {
    item = JSON.parse(text);
  } catch {
    throw fault("bad_data");
  }
  if (isObject(item) && item.version > VERSION) throw fault("newer_data", item.version);
  if (!isObject(item) || item.version !== VERSION) throw fault("bad_data");
  return item;
}

/** @typedef {{type: "unavailable"} | {type: "unreadable", error: unknown}} Trouble */

/**
 * What could not be written.
 * @typedef {object} Held
 * @property {string | null} text
 * @property {string | null} hides The stored text that it stands in for.
 * @property {{name: string, text: string}} [rescue] A copy of that, which must reach storage before it is overwritten.
 */

/**
 * Nothing in storage is overwritten or removed before its heir, the item that carries it on, is in storage too. So a
 * full storage can refuse what is new, but never costs what it had.
 */
export class Items {
  /** @type {Map<string, Held>} */
  memory = new Map();
  /** Items that cannot be read and must stay where they are. Their names live on in memory alone. */
  untouchable = new Set();
  hasFailed = false;
  /** Troubles wait here until there is a page to tell. @type {Trouble[]} */
  troubles = [];
  onTrouble = () => {};

  /** @param {string | null} prefix Without one, storage is never touched. */
  constructor(prefix) {
    this.prefix = prefix ? `${prefix}:` : null;
  }

  /** @param {Trouble} trouble */
  report(trouble) {
    this.troubles.push(trouble);
    this.onTrouble();
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  attempt(use) {
    if (this.prefix === null) return undefined;
    try {
      return use(localStorage);
    } catch {
      if (!this.hasFailed) {
        this.hasFailed = true;
        this.report({ type: "unavailable" });
      }
      return undefined;
    }
  }

  /** @param {string} name */
  getStored(name) {
    return this.attempt((storage) => storage.getItem(this.prefix + name)) ?? null;
  }

  /**
   * What another tab has stored since comes before what this one could not store.
   * @param {string} name
   */
  held(name) {
    const held = this.memory.get(name);
    if (held && held.hides !== this.getStored(name) && !this.untouchable.has(name)) this.memory.delete(name);
    return this.memory.get(name);
  }

  /** @param {string} name */
  getText(name) {
    const held = this.held(name);
    return held ? held.text : this.getStored(name);
  }

  /**
   * Tells whether it reached storage. If so, whatever else is held is tried again.
   * @param {string} name
   * @param {string} text
   * @param {string} [heir] Of what it overwrites.
   */
  setText(name, text, heir = "") {
    const copy = this.held(heir)?.text;
    const rescue = this.held(name)?.rescue ?? (copy ? { name: heir, text: copy } : undefined);
    this.memory.set(name, { text, hides: this.getStored(name), rescue });
    if (!this.flush(name)) return false;
    for (const other of this.memory.keys()) this.flush(other);
    return true;
  }

  /** @param {string} name */
  flush(name) {
    const { text, rescue } = this.held(name) ?? {};
    if (!text || this.untouchable.has(name)) return false;
    return this.attempt((storage) => {
      if (rescue) storage.setItem(this.prefix + rescue.name, rescue.text);
      storage.setItem(this.prefix + name, text);
      return this.memory.delete(name);
    });
  }

  /**
   * @param {string} name
   * @param {(string | undefined)[]} heirs
   */
  remove(name, ...heirs) {
    const isOnlyCopy = this.getStored(name) !== null && heirs.some((heir) => heir && this.held(heir));
    if (isOnlyCopy || this.untouchable.has(name)) return;
    this.memory.delete(name);
    this.attempt((storage) => storage.removeItem(this.prefix + name));
  }

  names() {
    const prefix = this.prefix ?? "";
    const keys = this.attempt(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];
    return [...new Set([...keys.map((key) => key.slice(prefix.length)), ...this.memory.keys()])];
  }

  /** @param {string} start */
  namesFrom(start) {
    return this.names().filter((name) => name.startsWith(start));
  }

  /**
   * An item that cannot be read is reported, and moved aside. It stays in place if there is no room for
   * that, or if it belongs to a newer release, which will look for it there.
   * @template T
   * @param {string} name
   * @param {(item: Record<string, any>) => T} check Throws if the item is not what it should be.
   */
  read(name, check) {
    const text = this.getText(name);
    if (text === null) return undefined;
    try {
      return check(parseVersioned(text));
    } catch (error) {
      const isNewer = /^newer_/.test(Object(error).code);
      if (!isNewer && this.setText(`${KEPT}${name}-${fingerprint(text)}`, text)) this.remove(name);
      else {
        this.untouchable.add(name);
        this.memory.set(name, { text: null, hides: text });
      }
      this.report({ type: "unreadable", error });
      return undefined;
    }
  }

  /** Whether what is written now will be there after the page is closed. */
  get lasts() {
    return this.prefix !== null && !this.hasFailed;
  }

  /** Everything that was moved aside. */
  kept() {
    return Object.fromEntries(this.namesFrom(KEPT).map((name) => [name, this.getText(name)]));
  }

  /**
   * @param {string} name
   * @param {object} item
   * @param {string} [heir] Of what it overwrites.
   */
  write(name, item, heir) {
    return this.setText(name, JSON.stringify({ version: VERSION, ...item }), heir);
  }
}
