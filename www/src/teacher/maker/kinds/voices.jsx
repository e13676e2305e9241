// The language in which each side is read aloud.
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../../ui/hooks.js";
import { Select } from "../fields.jsx";

/** Offered even with no voice here, since the pupils' devices may have one. */
const COMMON = ["en-US", "en-GB", "zh-CN", "ja-JP", "ko-KR", "fr-FR", "de-DE", "es-ES"];

/** Android writes `en_US`, and some voices have no valid tag. */
const installedTags = () =>
  (globalThis.speechSynthesis?.getVoices() ?? []).flatMap(
    ({ lang }) => /^[a-z]{2,3}(-[A-Z]{2})?\b/.exec(lang.replaceAll("_", "-"))?.[0] ?? [],
  );

/** @param {{voices: [string, string], onChoose(voices: [string, string]): void}} props */
export function Voices({ voices, onChoose }) {
  const words = useWords();
  const say = words.from("maker");
  const [installed, setInstalled] = useState(installedTags);
  useEffect(() => {
    const update = () => setInstalled(installedTags());
    update();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", update);
  }, []);
  const names = new Intl.DisplayNames([words.tag], { type: "language", languageDisplay: "standard" });
  /** @param {string} tag */
  const hasVoice = (tag) => installed.some((own) => own.split("-")[0] === tag.split("-")[0]);
  /** @param {string} tag @returns {[string, string]} */
  const option = (tag) => {
    const language = names.of(tag) ?? tag;
    return [tag, hasVoice(tag) ? language : say("noVoiceHere", { language })];
  };
  const own = [...new Set(installed)].map(option).sort((a, b) => a[1].localeCompare(b[1], words.tag));
  /** @type {[string, string][]} */
  const options = [
    ["", say("silent")],
    ...own,
    ...COMMON.filter((tag) => !installed.includes(tag)).map(option),
  ];
  return (
    <>
      <Select
        label={say("speakFronts")}
        value={voices[0]}
        options={options}
        onChoose={(tag) => onChoose([tag, voices[1]])}
      />
      <Select
        label={say("speakBacks")}
        value={voices[1]}
        options={options}
        onChoose={(tag) => onChoose([voices[0], tag])}
      />
      {voices.some((tag) => tag && !hasVoice(tag)) && <p class="small whole">{say("noVoice")}</p>}
    </>
  );
}
