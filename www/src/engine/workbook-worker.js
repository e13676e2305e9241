// The script of the worker that reads a workbook. It answers with the sheet, or with the code of a refusal.
import { readWorkbook } from "../teacher/maker/workbook/sheets.js";

self.onmessage = (
  /** @type {MessageEvent<{bytes: Uint8Array, sheet?: number, width?: number}>} */ { data },
) => {
  try {
    postMessage(readWorkbook(data.bytes, data.sheet, data.width));
  } catch (error) {
    const { code } = Object(error);
    postMessage(typeof code === "string" ? code : "damaged_file");
  }
};
