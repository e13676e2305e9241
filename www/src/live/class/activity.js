// A room's activity: the parameters of its link. Each device keeps a copy, so that a reload needs no broker.
import { strFromU8 } from "fflate";
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { useLayoutEffect, useState } from "preact/hooks";
import { withDeadline } from "../../engine/on-demand.js";

/** @typedef {import("../room.js").Room} Room */

const STORAGE_PATIENCE_MS = 4000;
/** Copies are stored by the day, and last as long as a seat does. */
const DAY_MS = 24 * 3600_000;
const KEPT_DAYS = 3;

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;

/**
 * The game goes on without storage, so a failure gives nothing.
 * @template Value
 * @param {(store: import("idb-keyval").UseStore, stored: [string, number][]) => Promise<Value>} request
 */
async function attempt(request) {
  try {
    opened ??= createStore("lianliankan-class", "activities");
    const store = opened;
    return await withDeadline(
      keys(store).then((stored) => request(store, /** @type {[string, number][]} */ (stored))),
      STORAGE_PATIENCE_MS,
    );
  } catch {
    opened = undefined;
    return undefined;
  }
}

/**
 * @param {string} code
 * @param {Uint8Array} bundle
 */
export const keepActivity = (code, bundle) =>
  attempt(async (store, stored) => {
    const today = Math.floor(Date.now() / DAY_MS);
    const stale = stored.filter(([other, day]) => other === code || today - day > KEPT_DAYS);
    await delMany(stale, store);
    await set([code, today], bundle, store);
  });

/** @param {string} code @returns {Promise<Uint8Array | undefined>} */
const keptActivity = (code) =>
  attempt(async (store, stored) => {
    const key = stored.find(([other]) => other === code);
    return key && get(key, store);
  });

/**
 * From the room or from this device, whichever has it first. A host who has reloaded shares it again.
 * @param {Room} room
 */
export function useActivity(room) {
  const [activity, setActivity] = useState(/** @type {URLSearchParams | undefined} */ (undefined));
  useLayoutEffect(() => {
    /** @param {Uint8Array} bundle */
    const take = (bundle) => setActivity((had) => had ?? new URLSearchParams(strFromU8(bundle)));
    /** @param {Uint8Array} bundle */
    const receive = (bundle) => {
      take(bundle);
      if (!room.isHost) keepActivity(room.code, bundle);
    };
    if (room.bundle) receive(room.bundle);
    else
      keptActivity(room.code).then((bundle) => {
        if (!bundle || room.isClosed) return;
        if (room.isHost) room.share(bundle);
        // The room then has no need to download it again.
        else room.bundle ??= bundle;
        take(bundle);
      });
    return room.listen({ bundle: receive });
  }, [room]);
  return activity;
}
