import { Button } from "./button.jsx";

/**
 * Stands for a part that is on its way or, given `onRetry`, that did not come. A short wait is never seen.
 * @param {{words: import("./words/words.js").Words, onRetry?: () => void, onCancel?: () => void}} props
 */
export function Wait({ words, onRetry, onCancel }) {
  return (
    <div class="wait">
      <p class="sentence" role={onRetry && "alert"}>
        {words.say(onRetry ? "screenFailed" : "loading")}
      </p>
      {onCancel && !onRetry && <progress aria-label={words.say("loading")} />}
      {onCancel && (
        <Button class="chip" onClick={onCancel}>
          {words.say("back")}
        </Button>
      )}
      {onRetry && (
        <Button class="chip primary" onClick={onRetry}>
          {words.say("tryAgain")}
        </Button>
      )}
    </div>
  );
}
