import { FIRST_ICONS, Glyph } from "../../ui/button.jsx";

/** The goal of most games. @param {{view: import("../../shell/app/view.js").View}} props */
export function TilesLeft({ view: { words, game } }) {
  const count = game.state.remaining;
  return (
    <div class="plate goal left" role="img" aria-label={words.say("tilesLeft", { count })}>
      <Glyph path={FIRST_ICONS.tiles} />
      {count}
    </div>
  );
}
