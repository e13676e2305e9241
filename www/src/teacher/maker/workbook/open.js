// Reading a workbook off the page's thread.
import script from "#worker/workbook";
import { startWorker } from "../../../engine/workers.js";
import { fault } from "../../../game/store/storage.js";

/**
 * @param {Uint8Array} bytes
 * @param {number} [sheet]
 * @param {number} [width] The most columns to read.
 * @returns {Promise<import("./sheets.js").Workbook>}
 */
export async function openWorkbook(bytes, sheet, width) {
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      worker = startWorker(
        script,
        () => reject(new Error("The worker did not start.")),
        (reply) => (typeof reply === "string" ? reject(fault(reply)) : resolve(reply)),
      );
      worker.postMessage({ bytes, sheet, width });
    });
  } finally {
    worker?.terminate();
  }
}
