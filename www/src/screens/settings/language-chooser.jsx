import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { ownName } from "../../ui/words/language-names.js";
import { LANGUAGES, languageOf } from "../../ui/words/languages.js";
import styles from "./language-chooser.css";

/** By this, someone who cannot read the page finds the chooser. */
const GLOBE = "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function LanguageChooser({ view: { words, settings, hostLanguage }, actions }) {
  useStyles(styles);
  const say = words.from("settings");
  const overruled = hostLanguage ? languageOf(hostLanguage) : "none";
  const followsHost = overruled !== "none" && overruled !== settings.overruled;
  const { compare } = new Intl.Collator("en");
  return (
    <label class="language-chooser">
      <Icon path={GLOBE} />
      {say("language")}
      <select
        value={followsHost ? overruled : settings.language}
        onChange={(event) => actions.changeSettings({ language: event.currentTarget.value, overruled })}
      >
        <option value="auto">{say("auto")}</option>
        {[...LANGUAGES]
          .sort((a, b) => compare(ownName(a), ownName(b)))
          .map((language) => (
            <option key={language.id} value={language.id} lang={language.tag}>
              {ownName(language)}
            </option>
          ))}
      </select>
    </label>
  );
}
