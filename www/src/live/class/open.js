// Opening a room for an activity of the maker.
import { base64 } from "@scure/base";
import { strToU8 } from "fflate";
import { ClassHost } from "../../engine/live.js";
import { fingerprint } from "../../game/store/storage.js";
import { hostRoom, joinRoom } from "../room.js";
import { keepActivity } from "./activity.js";
import { chance } from "./chance.js";

/** A room that was left open for longer was another lesson's. */
const SAME_LESSON_MS = 30 * 60_000;

/**
 * What a teacher's seat keeps.
 * @typedef {object} TeacherSeat
 * @property {string} draft The id of the draft that gets the results.
 * @property {string} activity A fingerprint.
 * @property {string} save
 */

/**
 * A teacher who has stepped out of this activity's room goes back to it.
 * @param {import("../room.js").Place} place
 * @param {{draft: string, link: URLSearchParams, task: import("../../engine/live.js").ClassTask}} lesson
 */
export async function openClass(place, { draft, link, task }) {
  const activity = fingerprint(String(link));
  const earlier = place.seats
    .recent(SAME_LESSON_MS)
    .find(({ kept }) => kept?.draft === draft && kept.activity === activity);
  if (earlier) return joinRoom(place, earlier.code);

  const room = await hostRoom(place, "class");
  const host = new ClassHost(task, chance());
  room.keep(/** @satisfies {TeacherSeat} */ ({ draft, activity, save: base64.encode(host.save()) }));
  host.free();
  const bundle = strToU8(String(link));
  room.share(bundle);
  await keepActivity(room.code, bundle);
  return room;
}
