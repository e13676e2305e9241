/**
 * The line above the board, which tells the student what the course is recording.
 * @param {{message: import("./message.js").Message, language: "en" | "zh"}} props
 */
export function Bar({ message: { phrases, isWarning, action }, language }) {
  return (
    <p class={isWarning ? "bar warning" : "bar"} lang={language}>
      <span role="status">
        {phrases.map((phrase) => phrase[language]).join(language === "en" ? " " : "")}
      </span>
      {action && (
        <button type="button" onClick={action.run}>
          {action.label[language]}
        </button>
      )}
    </p>
  );
}
