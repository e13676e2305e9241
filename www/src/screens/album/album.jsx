// Every picture set and colour of tile: those that are open, and those that stars and Dailies will unlock.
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
import { prizeName, Sample, stillLacking, UseButton } from "./prizes.jsx";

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
        <div class="panel set">
          <div class="set-name">
            <h3>{words.from("album")("edges")}</h3>
          </div>
          {progress.prizes
            .filter(({ setting }) => setting === "edge")
            .map((prize) => (
              <div key={prize.id} class="edge-row">
                <Sample {...{ prize, view }} count={1} size={44} />
                <b>{prizeName(prize, words)}</b>
                <Claim {...{ prize, view, actions }} />
              </div>
            ))}
        </div>
      </div>
    </Page>
  );
}

/** @param {import("../../shell/app/view.js").ViewProps & {set: import("../../ui/art/sets.js").SetInfo}} props */
function PictureSet({ set, view, actions }) {
  const { words, progress, look } = view;
  const say = words.from("album");
  const [faces, setFaces] = useState(/** @type {import("../../ui/art/sets.js").Face[] | null} */ ([]));
  const [showsAll, setShowsAll] = useState(false);
  const load = () => {
    setFaces([]);
    inTime(loadSet(set.id)).then(setFaces, () => setFaces(null));
  };
  useEffect(load, [set]);
  const prize = progress.prizes.find(({ id }) => id === set.id);
  const { lacking = 0, price = 0 } = prize ?? {};
  const name = words.name("set", set.id);
  return (
    <div class={lacking > 0 ? "panel set locked" : "panel set"}>
      <div class="set-name">
        <h3>{name}</h3>
        {prize && <Claim {...{ prize, view, actions }} />}
      </div>
      {set === SETS[0] && <p class="small">{say("journeyPictures")}</p>}
      <div class="faces">
        {faces?.slice(0, showsAll ? undefined : FACES_AT_FIRST).map((face) => (
          <FaceTile
            key={face.id}
            face={face}
            size={48}
            edge={look.edge}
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

/** @param {import("../../shell/app/view.js").ViewProps & {prize: import("../../engine/progress.js").Prize}} props */
function Claim(props) {
  const { prize, view } = props;
  if (prize.lacking > 0) return <p class="tag">{stillLacking(prize, view.words)}</p>;
  return <UseButton {...props} label={view.words.from("album")("use")} />;
}
