// The Journey's chapters, each a road through its own scene, and a wave of the endless levels after them.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { chapterAt, chapterCount, chapterOf, levelAfter, levelShape } from "../../engine/progress.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { backdropFor } from "../../ui/art/backdrops.js";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon, Stars } from "../../ui/icons.jsx";
import { Page } from "../../ui/page.jsx";
import { levelNumber } from "../names.js";
import { chapterLabel, chaptersOf, StarCount } from "./chapters.jsx";
import styles from "./journey.css";
import { openLevel } from "./levels.js";
import { road, rowsFor, tallStops, wideStops } from "./road.js";
import { Shape } from "./shape.jsx";
import { UntimedSwitch } from "./timing.jsx";
import { walk } from "./walk.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {Props & {leaves?: number}} props `leaves` is a chapter that has just been finished. */
export default function JourneyMap({ leaves, ...props }) {
  useStyles(styles);
  const { view, actions } = props;
  const { words, progress } = view;
  const say = words.from("journey");
  const left = leaves === undefined ? undefined : chapterAt(progress, leaves).levels;
  const current = (left && levelAfter(left[left.length - 1])) ?? progress.next_level;
  const firstWave = chapterCount();
  const lastWave = Math.max(firstWave, chapterOf(progress.open_levels[progress.open_levels.length - 1]));
  const [wave, setWave] = useState(Math.max(firstWave, chapterOf(current)));
  // The wave that is being left stays on the map, to be walked through.
  const waves = leaves === wave - 1 && leaves >= firstWave ? [leaves, wave] : [wave];

  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {string} selector */
    const all = (selector) =>
      /** @type {HTMLElement[]} */ ([...(list.current?.querySelectorAll(selector) ?? [])]);
    const [[traveller], [goal]] = [all(".traveller"), all(".current")];
    if (left) goal.focus({ preventScroll: true });
    return walk(traveller, goal, view.look.still ? [] : all(`[data-chapter="${leaves}"] .stop`));
  }, []);

  const total = (
    <Button
      class=""
      aria-label={say("albumStars", { count: progress.total_stars })}
      onClick={() => actions.show("album")}
    >
      <Icon name="star" class="star earned" />
      {words.number(progress.total_stars)}
    </Button>
  );
  return (
    <Page title={words.name("mode", "journey")} class="map" aside={total} onBack={actions.back}>
      <div class="map-switch">
        <UntimedSwitch {...props} />
      </div>
      <div class="chapters" ref={list}>
        {[...chaptersOf(progress), ...waves.map((index) => chapterAt(progress, index))].map((chapter) => (
          <Chapter key={chapter.index} {...{ chapter, current }} {...props} />
        ))}
        {lastWave > firstWave && (
          <div class="waves">
            <IconButton
              label={say("earlierWave")}
              icon="previous"
              enabled={wave > firstWave}
              onClick={() => setWave(wave - 1)}
            />
            <IconButton
              label={say("laterWave")}
              icon="next"
              enabled={wave < lastWave}
              onClick={() => setWave(wave + 1)}
            />
          </div>
        )}
      </div>
    </Page>
  );
}

/** @param {Props & {chapter: import("../../engine/progress.js").Chapter, current: number}} props */
function Chapter({ chapter, current, ...props }) {
  const { words, progress, look } = props.view;
  const say = words.from("journey");
  const { id, index, levels } = chapter;
  const { hue, depth } = backdropFor(id);
  const shapes = useMemo(
    () => levels.map((level) => <Shape key={level} rows={levelShape(level)} />),
    [index],
  );
  const [tall, wide] = [tallStops(levels.length), wideStops(levels.length)];
  /** @param {number} place */
  const at = (place) => {
    const [[x, y], [wideX, wideY]] = [tall[place], wide[place]];
    return { "--x": `${x}%`, "--y": `${y}%`, "--wide-x": `${wideX}%`, "--wide-y": `${wideY}%` };
  };
  /** @param {number} level @param {number} place */
  const stop = (level, place) => {
    const [count, isOpen] = [progress.stars[level] ?? 0, progress.open_levels.includes(level)];
    const number = levelNumber(level, words);
    const label = say("levelLabel", {
      level: number,
      status: isOpen ? words.say("stars", { stars: count }) : say("locked"),
    });
    return (
      <Button
        key={level}
        class={level === current ? "stop current" : "stop"}
        style={at(place)}
        disabled={!isOpen}
        aria-label={label}
        onClick={() => openLevel(level, props)}
      >
        {shapes[place]}
        <b>{number}</b>
        <Stars count={count} label={label} />
      </Button>
    );
  };
  const here = levels.indexOf(current);
  return (
    <div
      class="chapter"
      data-chapter={index}
      style={{ "--tint": `hsl(${hue},70%,${depth}%)`, "--rows": rowsFor(levels.length) }}
    >
      <div class="chapter-scene">
        <Backdrop id={id} dark={look.dark} />
      </div>
      <div class="chapter-name">
        <small>{chapterLabel(chapter, words)}</small>
        <h3>{words.name("backdrop", id)}</h3>
        <StarCount chapter={chapter} words={words} />
      </div>
      <div class="stops">
        <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="tall" d={road(tall)} />
          <path class="wide" d={road(wide)} />
        </svg>
        {levels.map(stop)}
        {here >= 0 && (
          <span class="traveller" style={at(here)}>
            <Panda mood="glad" size={54} />
          </span>
        )}
      </div>
    </div>
  );
}
