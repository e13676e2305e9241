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

export class Items {
  /**
   * What could not be written, with the stored text that it stands in for.
   * @type {Map<string, {text: string | null, hides: string | null}>}
   */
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
  getText(name) {
    const [held, stored] = [this.memory.get(name), this.getStored(name)];
    return held && (held.hides === stored || this.untouchable.has(name)) ? held.text : stored;
  }

  /**
   * Tells whether it reached storage.
   * @param {string} name
   * @param {string} text
   */
  setText(name, text) {
    this.memory.set(name, { text, hides: this.getStored(name) });
    if (this.untouchable.has(name)) return false;
    return this.attempt((storage) => {
      storage.setItem(this.prefix + name, text);
      return this.memory.delete(name);
    });
  }

  /** @param {string} name */
  remove(name) {
    if (this.untouchable.has(name)) return;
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
   */
  write(name, item) {
    this.setText(name, JSON.stringify({ version: VERSION, ...item }));
  }
}
