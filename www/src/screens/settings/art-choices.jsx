// The choice of pictures and of backdrop, each shown as what it looks like.
import { useEffect, useState } from "preact/hooks";
import { CHOICES } from "../../game/store/settings.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { backdropFor } from "../../ui/art/backdrops.js";
import { FaceTile } from "../../ui/art/face.jsx";
import { loadSet } from "../../ui/art/sets.js";
import { Choices } from "../../ui/choices.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./art-choices.css";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function ArtChoices({ view, actions }) {
  const { words, settings, look, context } = view;
  useStyles(styles);
  const say = words.from("settings");
  const prizeOf = (/** @type {string} */ id) => view.progress.prizes.find((prize) => prize.id === id);
  const isLocked = (/** @type {string} */ id) => Boolean(prizeOf(id)?.lacking);

  /** @param {string} id */
  const setFace = (id) => {
    const price = prizeOf(id)?.price;
    const name = words.name("set", id);
    return (
      <>
        <FirstFace id={id} />
        <small aria-hidden={isLocked(id)}>{isLocked(id) ? `${price} ★` : name}</small>
        {isLocked(id) && <span class="spoken">{say("locked", { set: name, stars: price })}</span>}
      </>
    );
  };
  /** @param {string} value */
  const backgroundFace = (value) =>
    value === "auto" ? (
      <small>{say("anyBackground")}</small>
    ) : (
      <>
        <span class="thumbnail">
          <Backdrop id={value} dark={look.dark} />
        </span>
        <small>{words.name("backdrop", backdropFor(value).id)}</small>
      </>
    );
  return (
    <>
      {/* An activity of pairs shows no set, and its published file has none. */}
      {context.mode !== "pairs" && (
        <Choices
          name="set"
          legend={say("set")}
          values={CHOICES.pictures}
          chosen={settings.pictures}
          face={setFace}
          isDisabled={isLocked}
          onChoose={(pictures) => actions.changeSettings({ pictures, tiles: "pictures" })}
        />
      )}
      <Choices
        name="background"
        legend={say("background")}
        values={CHOICES.background}
        chosen={settings.background}
        face={backgroundFace}
        onChoose={(background) => actions.changeSettings({ background })}
      />
    </>
  );
}

/** @param {{id: string}} props */
function FirstFace({ id }) {
  const [face, setFace] = useState(
    /** @type {import("../../ui/art/paint-face.js").Face | undefined} */ (undefined),
  );
  useEffect(() => {
    loadSet(id).then(
      ([first]) => setFace(first),
      () => {},
    );
  }, [id]);
  return <span class="sample">{face && <FaceTile face={face} size={40} />}</span>;
}
