// Waits that show themselves, end, and can be tried again.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { useWords } from "../../ui/hooks.js";

/**
 * What a task has given, once it has. It is begun again by `retry`.
 * @template Value
 * @param {() => Promise<Value>} task
 */
export function useWait(task) {
  const [state, setState] = useState(/** @type {{value?: Value, hasFailed?: boolean}} */ ({}));
  const retry = () => {
    setState({});
    task().then(
      (value) => setState({ value }),
      () => setState({ hasFailed: true }),
    );
  };
  useEffect(retry, []);
  return { ...state, retry };
}

/** @param {{text: string, class?: string, onRetry(): unknown}} props */
export function Failure({ text, class: className = "", onRetry }) {
  const say = useWords().from("maker");
  return (
    <p class={`fault ${className}`} role="alert">
      {text}{" "}
      <Button class="chip" onClick={onRetry}>
        {say("retry")}
      </Button>
    </p>
  );
}
