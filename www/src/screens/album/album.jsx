// Every picture set: those that are open, and those that the Journey's stars will unlock.
import { useEffect, useState } from "preact/hooks";
import { inTime } from "../../engine/on-demand.js";
import { FaceTile } from "../../ui/art/face.jsx";
import { loadSet, SETS } from "../../ui/art/sets.js";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Page } from "../../ui/page.jsx";
import { Wait } from "../../ui/wait.jsx";
import styles from "./album.css";

/** As many as fill two rows on a phone. */
const FACES_AT_FIRST = 12;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Album({ view, actions }) {
  useStyles(styles);
  const { words, progress } = view;
  const total = (
    <p>
      <Icon name="star" class="star earned" />
      {words.from("album")("stars", { count: progress.total_stars })}
    </p>
  );
  return (
    <Page title={words.say("album")} class="album-screen" aside={total} onBack={actions.back}>
      <div class="sets">
        {SETS.map((set) => (
          <PictureSet key={set.id} {...{ set, view, actions }} />
        ))}
      </div>
    </Page>
  );
}

/** @param {import("../../shell/app/view.js").ViewProps & {set: import("../../ui/art/sets.js").SetInfo}} props */
function PictureSet({ set, view: { words, progress, settings }, actions }) {
  const say = words.from("album");
  const [faces, setFaces] = useState(/** @type {import("../../ui/art/sets.js").Face[] | null} */ ([]));
  const [showsAll, setShowsAll] = useState(false);
  const load = () => {
    setFaces([]);
    inTime(loadSet(set.id)).then(setFaces, () => setFaces(null));
  };
  useEffect(load, [set]);
  const { lacking = 0, price = 0 } = progress.prizes.find(({ id }) => id === set.id) ?? {};
  const isInUse = settings.pictures === set.id && settings.tiles === "pictures";
  const name = words.name("set", set.id);
  return (
    <div class={lacking > 0 ? "panel set locked" : "panel set"}>
      <div class="set-name">
        <h3>{name}</h3>
        {lacking > 0 ? (
          <p class="tag">{say("lacking", { count: lacking })}</p>
        ) : (
          <Button
            class={isInUse ? "chip primary" : "chip"}
            aria-label={`${say(isInUse ? "inUse" : "use")} · ${name}`}
            onClick={() => actions.changeSettings({ pictures: set.id, tiles: "pictures" })}
          >
            {say(isInUse ? "inUse" : "use")}
          </Button>
        )}
      </div>
      {set === SETS[0] && <p class="small">{say("journeyPictures")}</p>}
      <div class="faces">
        {faces?.slice(0, showsAll ? undefined : FACES_AT_FIRST).map((face) => (
          <FaceTile
            key={face.id}
            face={face}
            size={48}
            label={lacking > 0 ? undefined : words.picture(face)}
          />
        ))}
      </div>
      {!faces?.length && <Wait words={words} onRetry={faces ? undefined : load} />}
      {lacking > 0 && <div class="meter" style={{ "--share": 1 - lacking / price }} />}
      {lacking <= 0 && faces && faces.length > 0 && (
        <Button class="see-all" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? say("fewer") : say("all", { total: faces.length })}
        </Button>
      )}
    </div>
  );
}
