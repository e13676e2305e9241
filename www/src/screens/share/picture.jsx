// A game's result as a picture. It styles itself, since it is also drawn outside the page.
import { isLocalOnly, links } from "../../shell/links.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { Logo } from "../../ui/art/logo.jsx";
import { PandaFigure } from "../../ui/art/mascot/panda.jsx";
import { EDGE_COLOR, EDGE_WIDTH, SIDE } from "../../ui/art/paint-face.js";
import { ICONS } from "../../ui/icons.jsx";
import { QrCode } from "../../ui/qr-code.jsx";
import { clockText } from "../../ui/words/words.js";

export const [WIDTH, HEIGHT] = [900, 1080];

const FONT = "system-ui, sans-serif";
const [PAPER, INK, SOFT, GOLD] = ["#fffdf7", "#25322f", "#5d6b67", "#ffc21f"];
/** The code of a longer link would not survive a chat app's compression. */
const LONGEST_CODE = 230;
const MOST_TILES = 5;

/**
 * @param {{view: import("../../shell/app/view.js").View, url: string, remark?: string}} props `remark` gives way to
 *   word of any help.
 */
export function Picture({ view, url, remark }) {
  const { words, game, look } = view;
  const { result, state } = game;
  const stars = result?.stars ?? 0;
  const accent = `hsl(${look.backdrop.hue},60%,${look.backdrop.depth}%)`;
  const help = game.assisted && words.say(game.autoplayed ? "autoplay" : "assisted");
  const note = result ? help || remark : words.say("tilesLeft", { count: state.remaining });
  const figures = [
    [words.say("time"), clockText(state.elapsed_ms)],
    [words.say("score"), words.number(state.score)],
  ];
  const hasCode = !isLocalOnly();
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      width={WIDTH}
      height={HEIGHT}
      lang={words.tag}
      font-family={FONT}
      font-weight="700"
      text-anchor="middle"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <rect width={WIDTH} height={HEIGHT} fill={accent} />
      <Backdrop id={look.backdrop.id} dark={look.dark} />
      {look.dark && <circle cx="450" cy="220" r="172" fill="#fff3c9" opacity=".85" />}
      <rect x="80" y="322" width="740" height="700" rx="56" fill="#0003" />
      <rect x="80" y="310" width="740" height="700" rx="56" fill={PAPER} />
      <g transform="translate(310 76)scale(2.8)">
        <PandaFigure mood={result ? "cheer" : "calm"} />
      </g>
      <Text x={450} y={428} size={54} room={660} fill={INK} text={view.title} />
      {stars > 0 ? <Stars count={stars} /> : <Tiles faces={look.faces ?? []} />}
      {figures.map(([label, value], place) => (
        <g key={label} transform={`translate(${290 + 320 * place})`}>
          <Text x={0} y={680} size={88} room={290} fill={accent} text={value} />
          <Text x={0} y={722} size={30} room={290} fill={SOFT} text={label} />
        </g>
      ))}
      {note && <Text x={450} y={776} size={32} room={660} fill={INK} text={note} />}
      <svg x={hasCode ? 130 : 250} y="826" width="400" height="128" style={{ color: INK }} aria-hidden="true">
        <Logo title={view.words.say("title")} />
      </svg>
      {hasCode && (
        <svg x="590" y="790" width="200" height="200" aria-hidden="true">
          <QrCode link={url.length <= LONGEST_CODE ? url : links.page} label="" />
        </svg>
      )}
    </svg>
  );
}

/**
 * One line, made smaller if it would not fit its room.
 * @param {{x: number, y: number, size: number, room: number, fill: string, text: string}} props
 */
function Text({ size, room, text, ...place }) {
  const pen = document.createElement("canvas").getContext("2d");
  if (pen) pen.font = `700 ${size}px ${FONT}`;
  const width = pen?.measureText(text).width ?? room;
  return (
    <text {...place} font-size={size * Math.min(1, room / width)} unicode-bidi="plaintext">
      {text}
    </text>
  );
}

/** @param {{count: number}} props */
const Stars = ({ count }) => (
  <>
    {[-1, 0, 1].map((side, nth) => (
      <path
        key={side}
        d={ICONS.star}
        transform={`translate(${450 + 136 * side} ${side ? 524 : 512})rotate(${12 * side})scale(5.4)translate(-12 -12)`}
        fill={nth < count ? GOLD : "#e6e4da"}
        stroke={nth < count ? "#e39a0b" : "#d5d2c5"}
      />
    ))}
  </>
);

/** A fan of the board's first faces. @param {{faces: import("../../ui/art/paint-face.js").Face[]}} props */
const Tiles = ({ faces }) => (
  <>
    {faces.slice(0, MOST_TILES).map(({ id, edged, layers }, nth, { length }) => {
      const side = nth - (length - 1) / 2;
      return (
        <g key={id} transform={`translate(${450 + 118 * side} ${512 + 4 * side * side})rotate(${4 * side})`}>
          <rect x="-51" y="-46" width="102" height="106" rx="20" fill="#d2b277" />
          <rect
            x="-51"
            y="-54"
            width="102"
            height="106"
            rx="20"
            fill="#fcf5e3"
            stroke="#d2b277"
            stroke-width="2"
          />
          <g transform={`scale(${84 / SIDE})`}>
            {edged &&
              layers.map(([, path]) => (
                <path key={path} d={path} fill="none" stroke={EDGE_COLOR} stroke-width={EDGE_WIDTH} />
              ))}
            {layers.map(([color, path, rule]) => (
              <path key={color + path} d={path} fill={color} fill-rule={rule ? "evenodd" : "nonzero"} />
            ))}
          </g>
        </g>
      );
    })}
  </>
);
