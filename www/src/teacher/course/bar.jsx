import { textOf } from "./message.js";

/**
 * The line above the board, which tells the student what the course is recording.
 * @param {{message: import("./message.js").Message, words: import("../../ui/words/words.js").Words}} props
 */
export function Bar({ message, words }) {
  const { isWarning, action } = message;
  return (
    <p class={isWarning ? "bar warning" : "bar"} lang={words.tag} dir={words.direction}>
      <span role="status">{textOf(message, words)}</span>
      {action && (
        <button type="button" onClick={action.run}>
          {words.from("course")(action.label)}
        </button>
      )}
    </p>
  );
}
