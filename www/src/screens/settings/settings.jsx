import { CHOICES } from "../../game/store/settings.js";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { wantsMusic } from "../../ui/sound/wants-music.js";
import { ownName } from "../../ui/words/language-names.js";
import { LANGUAGES, languageOf } from "../../ui/words/languages.js";
import { ArtChoices } from "./art-choices.jsx";

const NAMES = /** @type {const} */ ([
  "language",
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
  const { words, settings, hostLanguage } = view;
  const say = words.from("settings");
  const overruled = hostLanguage ? languageOf(hostLanguage) : "none";
  const followsHost = overruled !== "none" && overruled !== settings.overruled;
  const music = wantsMusic(settings, view) ? "on" : "off";
  const shown = { ...settings, music, ...(followsHost && { language: overruled }) };
  const isPairs = view.context.mode === "pairs";
  /** @param {string} name */
  const applies = (name) =>
    name === "vibration" ? "vibrate" in navigator : !(isPairs && NOT_FOR_PAIRS.includes(name));
  return (
    <Dialog title={words.say("settings")} onClose={actions.back}>
      {NAMES.filter(applies).map((name) => (
        <Choices
          key={name}
          name={name}
          legend={say(name)}
          values={CHOICES[name === "music" ? "sound" : name]}
          chosen={shown[name]}
          face={(value) =>
            LANGUAGES.filter(({ id }) => id === value).map(ownName)[0] ??
            (say.has(value) ? say(value) : value)
          }
          onChoose={(value) =>
            actions.changeSettings({ [name]: value, ...(name === "language" && { overruled }) })
          }
        />
      ))}
      <ArtChoices view={view} actions={actions} />
    </Dialog>
  );
}
