// What lies over the board while the game is paused or over.
import { useRef } from "preact/hooks";
import { Button } from "../ui/buttons.jsx";
import { useFocus } from "../ui/hooks.js";
import { clockText } from "../words/words.js";

/** @typedef {import("../app/view.js").ViewProps} ViewProps */

/** @param {ViewProps} props */
export function Card(props) {
  const { status } = props.view.game.state;
  const Contents = { paused: Paused, won: Won, lost: Lost }[/** @type {"won"} */ (status)];
  return Contents ? (
    <Frame status={status}>
      <Contents {...props} />
    </Frame>
  ) : null;
}

/** @param {{status: string, children: import("preact").ComponentChildren}} props */
function Frame({ status, children }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useFocus(card);
  return (
    <div class="cover">
      <section ref={card} class={`card ${status}`} tabIndex={-1} aria-labelledby="card-title">
        {children}
      </section>
    </div>
  );
}

/** @param {ViewProps} props */
function Paused({ view: { words }, actions }) {
  return (
    <>
      <h2 id="card-title">{words.say("paused")}</h2>
      <Button class="button primary" onClick={() => actions.run("pause")}>
        {words.say("resume")}
      </Button>
    </>
  );
}

/** @param {ViewProps} props */
function Lost({ view: { words, game }, actions }) {
  return (
    <>
      <h2 id="card-title">{words.say("lost")}</h2>
      <p>{words.say("tilesLeft", game.state.remaining)}</p>
      <Button class="button primary" onClick={() => actions.run("restart")}>
        {words.say("tryAgain")}
      </Button>
    </>
  );
}

/** @param {ViewProps} props */
function Won({ view, actions }) {
  const { words, game, context, mode, progress } = view;
  const record = game.result?.record;
  const best = record ? progress.records[record] : undefined;
  const { heading, footnote } = mode.winNotes?.(view) ?? {};
  const onward = mode.onward?.(view, actions) ?? {
    label: words.say("newGame"),
    run: () => actions.run("newGame"),
  };
  /**
   * @param {"time" | "score"} name
   * @param {(figures: import("../store/progress.js").Best) => string | number} write
   */
  const figure = (name, write) => {
    const own = write({ time_ms: game.state.elapsed_ms, score: game.state.score });
    const isNewBest = best && context.newBests?.includes(name) && own === write(best);
    return (
      <div>
        <dt>{words.say(name)}</dt>
        <dd>
          {own}
          {best && (
            <small class={isNewBest ? "record" : undefined}>
              {isNewBest ? words.say("newBest") : words.say("best", write(best))}
            </small>
          )}
        </dd>
      </div>
    );
  };
  return (
    <>
      {heading}
      <h2 id="card-title">{words.say("won")}</h2>
      {game.assisted && <p class="tag">{words.say(game.autoplayed ? "autoplayed" : "assisted")}</p>}
      <dl class="results">
        {figure("time", ({ time_ms }) => clockText(time_ms))}
        {figure("score", ({ score }) => score)}
      </dl>
      {footnote && <p>{footnote}</p>}
      <div class="buttons">
        <Button onClick={() => actions.show("share")}>{words.say("share")}</Button>
        <Button class="button primary" onClick={onward.run}>
          {onward.label}
        </Button>
      </div>
    </>
  );
}
