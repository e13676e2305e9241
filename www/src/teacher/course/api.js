// The SCORM 1.2 interface, which a course site leaves in a window above the package's.

/**
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSCommit" | "LMSFinish", (argument: string) => unknown>
 *   & {LMSSetValue(name: string, value: string): unknown, LMSGetLastError(): unknown}} Api
 */

export const STATUS = "cmi.core.lesson_status";
export const SCORE = "cmi.core.score.raw";
export const MOST_SCORE = "cmi.core.score.max";
export const LEAST_SCORE = "cmi.core.score.min";
export const EXIT = "cmi.core.exit";
export const LOCATION = "cmi.core.lesson_location";
export const SUSPENDED = "cmi.suspend_data";

/** @param {unknown} answer */
export const succeeded = (answer) => String(answer) === "true";

/** Starts a session, if there is a course to talk to. */
export function connect() {
  const api = findAbove(window) ?? findAbove(window.opener ?? top?.opener);
  return api && succeeded(api.LMSInitialize("")) ? api : undefined;
}

/**
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findAbove(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = /** @type {{API?: Api}} */ (frame);
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin; the course may still be above it.
    }
  }
}
