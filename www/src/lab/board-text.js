// Reading a board from text or a file, and writing the position as text, a C array or a link.
import { internal_read_board, internal_write_board } from "#wasm";
import { linkTo } from "../links/links.js";
import { button, download, h, setChildren } from "./dom.js";
import { choices, copyField } from "./fields.js";
import { explain, openButton } from "./files.js";
import { writeSetup } from "./memory.js";
import { outcome, row, section, textField, toggle } from "./parts.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** @param {Lab} lab */
export function importSection(lab) {
  const { say, memory, bench } = lab;
  const result = outcome();
  const field = textField(say("board_text"), memory.boardText, (boardText) =>
    Object.assign(memory, { boardText }),
  );
  /** @param {Parameters<typeof result.tell>} message */
  const tell = (...message) => {
    result.tell(...message);
    lab.reveal(result.element);
  };

  const read = () => {
    try {
      const { board, notices } = internal_read_board(memory.boardText, memory.minusOneIsEmpty);
      bench.edit(board);
      const told = notices.map(([name, line]) => say(/** @type {"notice_title"} */ (`notice_${name}`), line));
      tell("good", say("read_ok", board.length, board[0].length), ...told);
    } catch (error) {
      const isAmbiguous = /** @type {import("#wasm").GameError} */ (error).code === "ambiguous_empty";
      tell("bad", explain(lab, error), isAmbiguous && say("use_switch", say("minus_one")));
    }
  };
  /** @param {Promise<string>} text */
  const take = (text) =>
    text.then(
      (boardText) => {
        field.input.value = memory.boardText = boardText;
        if (lab.isOpen) read();
      },
      (error) => tell("bad", explain(lab, error)),
    );
  field.input.addEventListener(
    "input",
    (event) => /** @type {InputEvent} */ (event).inputType === "insertFromPaste" && read(),
  );
  const minusOne = toggle(say("minus_one"), memory.minusOneIsEmpty, (isOn) => {
    memory.minusOneIsEmpty = isOn;
    if (memory.boardText) read();
  });

  const actions = row(button(say("read"), read, "button primary"), ...openButton(say("open"), take));
  return { take, element: section(say("import"), field.label, minusOne.label, actions, result.element) };
}

const FORMS = /** @type {const} */ (["as_text", "as_c", "as_link"]);

/** @param {Lab} lab */
export function exportSection({ app, say, memory, bench }) {
  /** @type {(typeof FORMS)[number]} */
  let form = "as_text";
  const place = h("div");
  const update = () => {
    let text = internal_write_board(bench.game, form === "as_c");
    const save =
      form !== "as_link" &&
      button(say("download"), () => download(form === "as_c" ? "board.h" : "board.txt", text));
    if (form === "as_link") {
      /** @type {[string, string][]} */
      const gravity = app.state.gravity === "none" ? [] : [["gravity", app.state.gravity]];
      text = linkTo([
        ["board", text.replace(/^ +| (?= )/gm, "").trim()],
        ...gravity,
        ["lab", writeSetup(memory)],
      ]);
    }
    place.className = `lab-export ${form}`;
    setChildren(place, copyField(app.words, say(`${form}_label`), text, save));
  };
  const forms = choices(
    { name: "form", legend: say("export"), values: FORMS, chosen: form },
    (value) => [say(value)],
    (value) => {
      form = value;
      update();
    },
  );
  return { update, element: section(say("export"), forms, place) };
}
