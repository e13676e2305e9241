// What the lab keeps while it is closed, and across a reload. The stored item is in docs/formats.md.
import { catalogue } from "../engine/engine.js";
import { judgeQuery, writeBoard } from "../engine/lab.js";
import { fault, isObject } from "../game/store/storage.js";
import { areTwoTiles, keyOf } from "./positions.js";
import { isWithin, RANGES } from "./setup.js";
import { allMistakes, blankState, FINDERS, TABS } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Change} Change */
/** @typedef {import("../game/store/storage.js").Items} Items */

const ITEM = "lab";
/** The games need most of the browser's storage. A longer text lasts only as long as the page. */
const LONGEST_STORED = 200_000;
const STORED_UNDOS = 10;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

/** @param {any} study */
function isStudy(study) {
  writeBoard(study, false);
  const { cells, picked, gravity } = study;
  const isPicked =
    picked.length === 2
      ? areTwoTiles(cells, picked)
      : picked.every((/** @type {number[]} */ [row, col]) => cells[row][col] > 0);
  return isPicked && catalogue().gravities.includes(gravity);
}

/** The fields that are stored, and what each must be. The module throws at what it cannot read. @type {{[Name in keyof State]?: (value: any) => boolean}} */
const STORED = {
  study: isStudy,
  aside: (study) => study === null || isStudy(study),
  earlier: (studies) => studies.every(isStudy),
  link: isText,
  tab: (tab) => TABS.includes(tab),
  finder: (finder) => FINDERS.includes(finder),
  mistakes: (mistakes) => mistakes.every((/** @type {any} */ name) => allMistakes().includes(name)),
  showsPruned: isFlag,
  brush: (kind) => isWithin(kind, [-1, 99]),
  boardText: isText,
  judge: (judge) => judge === null || Boolean(judgeQuery(judge.text, judge.at)),
  suite: (suite) =>
    Object.keys(RANGES).every((name) => name in suite) &&
    [suite.ring, suite.stones, suite.paths].every(isFlag) &&
    (suite.turns === null || isWithin(suite.turns, [1, 9])),
  file: (file) => file === null || (isText(file.name) && isText(file.text)),
  answers: isText,
  isTeacher: isFlag,
};
/** Browser tabs share the item. Each of these stays as another tab stored it, until this one changes it. */
const SHARED = ["boardText", "suite", "file", "answers", "isTeacher"];

/**
 * @param {Record<string, any>} item
 * @returns {Change}
 */
function checkItem(item) {
  const present = Object.entries(STORED).filter(([name]) => name in item);
  try {
    if (present.every(([name, isSound]) => isSound(item[name])))
      return Object.fromEntries(present.map(([name]) => [name, item[name]]));
  } catch {
    // A value of the wrong type is as bad as one out of range.
  }
  throw fault("bad_data");
}

/**
 * @param {string} name
 * @param {any} value
 */
function storedForm(name, value) {
  if (name === "earlier") return value.slice(-STORED_UNDOS);
  const text = isObject(value) ? value.text : value;
  return isText(text) && text.length > LONGEST_STORED ? undefined : value;
}

/**
 * Reads, or with a `link` writes, the one field that belongs to a browser tab.
 * @param {Items} items
 * @param {string} [link]
 */
function changedLinkOfTab({ prefix }, link) {
  try {
    if (prefix === null) return "";
    const key = `${prefix}${ITEM}`;
    if (link === "") sessionStorage.removeItem(key);
    else if (link) sessionStorage.setItem(key, link);
    return sessionStorage.getItem(key) ?? "";
  } catch {
    // With storage blocked, the change itself is not kept either.
    return "";
  }
}

/** @type {WeakMap<Items, Memory>} */
const memories = new WeakMap();

export class Memory {
  /**
   * One element's memory, brought up to date with what other tabs have stored.
   * @param {Items} items
   * @param {import("./positions.js").Study} study For a lab that has never been opened.
   */
  static of(items, study) {
    const memory =
      memories.get(items) ??
      new Memory(items, { ...blankState(study), changedLink: changedLinkOfTab(items) });
    memories.set(items, memory);
    if (items.getText(ITEM) !== memory.written) {
      Object.assign(memory.state, items.read(ITEM, checkItem));
      memory.theirs = {};
    }
    memory.written = items.getText(ITEM);
    return memory;
  }

  /** The stored text, as this tab last saw it. @type {string | null} */
  written = null;
  /** The shared fields as another tab stored them. @type {Record<string, unknown>} */
  theirs = {};
  /** What the lab was last opened for, since the page was loaded. @type {{request: unknown} | undefined} */
  lastOpening;

  /**
   * @param {Items} items
   * @param {State} state
   */
  constructor(items, state) {
    this.items = items;
    this.state = state;
  }

  /** @param {Change} change */
  change(change) {
    const isStored = Object.keys(change).some((name) => name in STORED);
    const isStale = isStored && this.items.getText(ITEM) !== this.written;
    /** @type {Change & Record<string, unknown>} */
    const stored = (isStale && this.items.read(ITEM, checkItem)) || {};
    const known = [this.state.study, this.state.aside].map((it) => it && keyOf(it));
    // A board that was made in another tab stays within reach of Undo.
    const boards = [stored.aside, stored.study].flatMap((it) =>
      it?.origin === "own" && !known.includes(keyOf(it)) ? [it] : [],
    );
    for (const name of SHARED) {
      if (name in change) delete this.theirs[name];
      else if (name in stored) this.theirs[name] = stored[name];
    }
    this.state = { ...this.state, ...change };
    if (boards.length > 0) this.state.earlier = [...this.state.earlier, ...boards];
    if ("changedLink" in change) changedLinkOfTab(this.items, change.changedLink);
    if (isStored) this.write();
  }

  write() {
    const fields = Object.entries({ ...this.state, ...this.theirs }).filter(([name]) => name in STORED);
    this.items.write(
      ITEM,
      Object.fromEntries(fields.map(([name, value]) => [name, storedForm(name, value)])),
    );
    this.written = this.items.getText(ITEM);
  }
}

/**
 * For `actions.perform`.
 * @param {import("../game/controller.js").GameController} controller
 * @param {import("./positions.js").Study} game
 */
export const openMemory = ({ store }, game) => Memory.of(store.items, game);
