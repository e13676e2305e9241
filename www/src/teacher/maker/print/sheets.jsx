// The pages of a worksheet, of its key, and of cards.
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { planWorksheet } from "../../../engine/pairs.js";
import { languagesOf } from "../../../modes/pairs/language.js";
import { SideText, SPEAKER } from "../../../modes/pairs/side.jsx";
import { imageOf, partsOf, textOf } from "../../../modes/pairs/sides.js";
import { useStyles, useWords } from "../../../ui/hooks.js";
import { Icon } from "../../../ui/icons.jsx";
import { qrPicture } from "../../../ui/qr.js";
import { CARD_GRIDS, FIRST_LAYOUT, fitWidths, roomier } from "./fit.js";
import { SettledContext } from "./paper.jsx";
import styles from "./sheets.css";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("../../../modes/pairs/sides.js").Side} Side */
/** @typedef {(row: number, side: number, isSecret?: boolean) => Children} Show */

/** A phone's camera needs squares of about this many millimetres. */
const QR_SQUARE = 0.36;
const SMALLEST_QR = 26;

/** @param {number} place */
const letterAt = (place) => String.fromCharCode(65 + place);

/**
 * A worksheet and its key are always laid out together, so that they agree whichever is printed.
 * @param {{activity: Parameters<typeof import("./print.jsx").default>[0]["activity"],
 *   kind: import("./print.jsx").Kind, version: number, link: string}} props
 */
export function Sheets({ activity, kind, version, link }) {
  useStyles(styles);
  const words = useWords();
  const say = words.from("print");
  const { title, pairs } = activity;
  const isCards = kind === "cards";
  const subject = isCards ? "cards" : `version ${version}`;
  const [tried, setTried] = useState({ subject, layout: FIRST_LAYOUT });
  const layout = tried.subject === subject ? tried.layout : FIRST_LAYOUT;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const onSettled = useContext(SettledContext);
  useLayoutEffect(() => {
    const pages = /** @type {HTMLElement} */ (box.current);
    const next = roomier(layout, isCards, fitWidths(pages));
    if (next) setTried({ subject, layout: next });
    else onSettled();
  });

  const languageOf = useMemo(() => languagesOf(activity), [activity]);
  const code = useMemo(() => (link ? qrPicture(link) : undefined), [link]);
  /** @type {Show} */
  const show = (row, at, isSecret) => {
    const side = pairs[row][at];
    const { listen, text, image } = partsOf(side);
    return (
      <div class="cell" data-length={lengthOf(side)}>
        {listen && !isSecret && text && !image && <Icon class="heard" path={SPEAKER} />}
        <SideText side={side} lang={languageOf(at, text)} isHeard={listen && isSecret} />
        {listen && !isSecret && image && <bdi>{text}</bdi>}
      </div>
    );
  };
  /** @param {string} name @param {Children[]} bodies @param {string} note @param {Children} [blanks] */
  const pagesOf = (name, bodies, note, blanks) =>
    bodies.map((body, at) => {
      const place = {
        page: words.number(at + 1),
        pages: words.number(bodies.length),
        version: words.number(version),
      };
      return (
        <div key={`${name} ${at}`} class={name === kind ? "leaf" : "leaf unprinted"}>
          <div class={`page ${name}`}>
            <header>
              <div>
                <h3 dir="auto">{title}</h3>
                {blanks}
                <p>{note}</p>
              </div>
              {code && name !== "key" && <Code code={code} caption={say("scan")} />}
            </header>
            {body}
            <footer>{say(isCards ? "page" : "pageOfVersion", place)}</footer>
          </div>
        </div>
      );
    });

  // What is heard goes on the left, where the teacher can call it by its number.
  const heard = [0, 1].map((at) => pairs.filter((pair) => partsOf(pair[at]).listen).length);
  const left = Number(heard[1] > heard[0]);
  // The side with the longer texts gets the wider column.
  const [leftWidth, rightWidth] = [left, 1 - left].map((at) =>
    Math.max(20, ...pairs.map((pair) => widthOf(pair[at]))),
  );
  const share = Math.min(Math.max(leftWidth / rightWidth, 0.4), 2.5);
  // The seed leaves the texts out, so that a corrected spelling seldom changes the order.
  const exercises = isCards ? [] : planWorksheet(pairs, layout.lines, `worksheet ${version}`);
  const blanks = (
    <p class="blanks">
      <span>{say("name")}</span>
      <span>{say("date")}</span>
    </p>
  );
  /** @param {boolean} isKey */
  const lines = (isKey) =>
    exercises.map((own, at) => <Lines key={at} lines={own} {...{ isKey, left, share, show }} />);
  return (
    <div
      class="sheets"
      ref={box}
      lang={words.tag}
      dir={words.direction}
      key={JSON.stringify([subject, layout])}
    >
      {isCards
        ? pagesOf("cards", cards(pairs.length, layout.grid, show), say("howToCut"))
        : [
            ...pagesOf(
              "worksheet",
              lines(false),
              say(heard[left] > 0 ? "howToListen" : "howToMatch"),
              blanks,
            ),
            ...pagesOf("key", lines(true), say(heard[left] > 0 ? "keyToRead" : "key")),
          ]}
    </div>
  );
}

/** In letters, of which a Chinese character is as wide as two. @param {Side} side */
const widthOf = (side) => (imageOf(side) ? 0 : textOf(side).replace(/[\u2e80-\uffff]/g, "xx").length);

/** @param {Side} side */
const lengthOf = (side) => (widthOf(side) <= 12 ? "word" : widthOf(side) <= 40 ? "phrase" : "sentence");

/** @param {{lines: [number, number][], isKey: boolean, left: number, share: number, show: Show}} props */
function Lines({ lines, isKey, left, share, show }) {
  const words = useWords();
  return (
    <div class="lines" style={{ "--lines": lines.length, "--front": `${share}fr` }}>
      {lines.map(([front, back], at) => (
        <div key={front} class="line">
          <span class="box">{isKey && letterAt(lines.findIndex((line) => line[1] === front))}</span>
          <b>{words.number(at + 1)}</b>
          {show(front, left, !isKey)}
          {!isKey && <b class="letter">{letterAt(at)}</b>}
          {show(isKey ? front : back, 1 - left)}
        </div>
      ))}
    </div>
  );
}

/**
 * Each back is beside its front, so that the two can be cut apart or folded into one card.
 * @param {number} count
 * @param {number} grid
 * @param {Show} show
 */
function cards(count, grid, show) {
  const [across, down] = CARD_GRIDS[grid];
  const rows = [...Array(count).keys()];
  return Array.from({ length: Math.ceil(count / (across * down)) }, (_, page) => (
    <div key={page} class="cut" style={{ "--across": across, "--down": down }}>
      {rows.slice(page * across * down, (page + 1) * across * down).map((row) => (
        <div
          key={row}
          class={`pair${row % (across * down) < across ? " top" : ""}${row % across ? "" : " first"}`}
        >
          <div class="card">{show(row, 0)}</div>
          <div class="card back">{show(row, 1)}</div>
        </div>
      ))}
    </div>
  ));
}

/** @param {{code: {size: number, path: string}, caption: string}} props */
function Code({ code: { size, path }, caption }) {
  return (
    <figure style={{ width: `${Math.max(size * QR_SQUARE, SMALLEST_QR)}mm` }}>
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true" shape-rendering="crispEdges">
        <path d={path} />
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
