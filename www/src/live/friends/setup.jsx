// The next race, which the host chooses and the others read.
import { friendsSizes } from "../../engine/live.js";
import { RUNGS } from "../../modes/race/rival.js";
import { Choices } from "../../ui/choices.jsx";

/** In the order of their numbers. */
const TWISTS = /** @type {const} */ (["plain", "falling", "stones"]);

/** @param {import("./players.jsx").Props} props */
export function Setup({ view: { words }, party }) {
  const say = words.from("friends");
  const sayRace = words.from("race");
  const { size, twist, freezes, players, has_free_seat } = party.shown;
  const sizes = friendsSizes();
  const sizeText = (/** @type {number} */ index) =>
    sizes[index] ? `\u2066${sizes[index].join(" × ")}\u2069` : say("linked");
  if (!party.room.isHost)
    return (
      <div class="panel">
        <h3>{say("next")}</h3>
        <p class="tags">
          <span class="tag">{sizeText(size)}</span>
          {sizes[size] && TWISTS[twist] && <span class="tag">{say(TWISTS[twist])}</span>}
          {freezes && <span class="tag">{say("freezes")}</span>}
        </p>
        <p class="hint">{words.join(say("rules"), ...(freezes ? [say("aboutFreezes")] : []))}</p>
      </div>
    );

  /** @param {{size?: number, twist?: number, freezes?: boolean}} change */
  const choose = (change) => {
    const next = { size, twist, freezes, ...change };
    party.act((rules) => rules.set_up(next.size, next.twist, next.freezes));
  };
  const rung = players.find((player) => player.rung !== null && !player.has_left)?.rung ?? "";
  return (
    <div class="panel">
      <h3>{say("next")}</h3>
      <Choices
        name="room-size"
        legend={sayRace("board")}
        values={party.sizes.map(String)}
        chosen={String(size)}
        face={(index) => sizeText(Number(index))}
        onChoose={(index) => choose({ size: Number(index) })}
      />
      {sizes[size] && (
        <Choices
          name="room-twist"
          legend={say("twist")}
          values={TWISTS}
          chosen={TWISTS[twist]}
          face={(name) => say(name)}
          onChoose={(name) => choose({ twist: TWISTS.indexOf(name) })}
        />
      )}
      <label class="option">
        <span>
          {say("freezes")}
          <small>{say("aboutFreezes")}</small>
        </span>
        <input type="checkbox" checked={freezes} onChange={() => choose({ freezes: !freezes })} />
      </label>
      <label class="option">
        <span>{say("computer")}</span>
        <select
          value={rung}
          disabled={rung === "" && !has_free_seat}
          onChange={({ currentTarget: { value } }) =>
            party.act((rules) => rules.set_computer(value ? Number(value) : undefined))
          }
        >
          <option value="">{say("noComputer")}</option>
          {RUNGS.map((name, index) => (
            <option key={name} value={index}>
              {`${index + 1} · ${sayRace(name)}`}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
