// Three sizes of board, each a picture that starts a game.
import { FaceTile } from "../../ui/art/face.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { ContinueButton } from "./continue-button.jsx";
import styles from "./quick-start.css";

/** @typedef {import("preact").ComponentChildren} Children */

/** Each card's tiles, by rows. Every board has four faces at hand. */
const CARDS = /** @type {const} */ ([
  ["small", "01 10"],
  ["medium", "012 230 123"],
  ["large", "0123 2301 1032 3210"],
]);
const PICTURE_PX = 72;

/**
 * `note` goes on each card, `children` beneath them, and `extra` beside Custom.
 * @param {import("../../shell/app/view.js").ViewProps & {slot: string, contextFor: import("./form.js").ContextFor,
 *   onCustom(): void, note?: string, extra?: Children, children: Children}} props
 */
export function QuickStart({ slot, contextFor, onCustom, note, extra, children, view, actions }) {
  useStyles(styles);
  const { words, look } = view;
  /** @param {string} sign @param {number} size */
  const tile = (sign, size) => {
    const face = look.faces?.[Number(sign)];
    return face ? <FaceTile face={face} size={size} /> : <b style={{ width: size, height: size }} />;
  };
  return (
    <>
      <div class="size-cards">
        {CARDS.map(([preset, picture]) => {
          const rows = picture.split(" ");
          return (
            <Button key={preset} class="" onClick={() => actions.start(contextFor({ preset }))}>
              <span class="mini" style={{ "--side": rows.length }}>
                {[...rows.join("")].map((sign) => tile(sign, PICTURE_PX / rows.length - 2))}
              </span>
              <strong>{words.name("preset", preset)}</strong> {note && <small>{note}</small>}
            </Button>
          );
        })}
      </div>
      {children}
      <div class="buttons footer">
        <Button onClick={onCustom}>{words.name("preset", "custom")}</Button>
        {extra}
        <ContinueButton {...{ slot, view, actions }} />
      </div>
    </>
  );
}
