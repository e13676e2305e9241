import { CHOICES } from "../../game/store/settings.js";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { wantsMusic } from "../../ui/sound/wants-music.js";
import { ArtChoices } from "./art-choices.jsx";
import { LanguageChooser } from "./language-chooser.jsx";

const NAMES = /** @type {const} */ ([
  "theme",
  "tiles",
  "sound",
  "music",
  "vibration",
  "clock",
  "limit",
  "stuck",
  "warn",
]);

/** What a game of pairs takes no notice of. */
const NOT_FOR_PAIRS = ["tiles", "music", "clock", "limit", "stuck"];

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Settings({ view, actions }) {
  const { words, settings } = view;
  const say = words.from("settings");
  const music = wantsMusic(settings, view) ? "on" : "off";
  const shown = { ...settings, music };
  const isPairs = view.context.mode === "pairs";
  /** @param {string} name */
  const applies = (name) =>
    name === "vibration" ? "vibrate" in navigator : !(isPairs && NOT_FOR_PAIRS.includes(name));
  return (
    <Dialog title={words.say("settings")} onClose={actions.back}>
      <LanguageChooser view={view} actions={actions} />
      {NAMES.filter(applies).map((name) => (
        <Choices
          key={name}
          name={name}
          legend={say(name)}
          values={CHOICES[name === "music" ? "sound" : name]}
          chosen={shown[name]}
          face={(value) => (say.has(value) ? say(value) : value)}
          onChoose={(value) => actions.changeSettings({ [name]: value })}
        />
      ))}
      <ArtChoices view={view} actions={actions} />
    </Dialog>
  );
}
