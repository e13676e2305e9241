// Reading a tile aloud, with the voices that are installed.

export const canSpeak = () => "speechSynthesis" in globalThis;

/**
 * Android writes `zh_CN`, and Cantonese is tagged as Chinese although it is another spoken language.
 * @param {string} tag
 */
function partsOf(tag) {
  const whole = tag.toLowerCase().replace(/_/g, "-");
  return { whole, language: /^zh.*-(hk|mo)/.test(whole) ? "yue" : whole.split("-")[0].replace("cmn", "zh") };
}

/**
 * A voice of that very region, or else of that language. The user's default comes first among equals.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} lang
 * @returns {SpeechSynthesisVoice | undefined}
 */
function voiceFor(voices, lang) {
  const wanted = partsOf(lang);
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    2 * Number(partsOf(voice.lang).whole === wanted.whole) + Number(Boolean(voice.default));
  return voices
    .filter((voice) => partsOf(voice.lang).language === wanted.language)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/**
 * @param {string} text A gap in it, such as `___`, becomes a short silence.
 * @param {string} lang
 * @param {(hasVoice: boolean) => void} report
 */
export function speak(text, lang, report) {
  stopSpeaking();
  const voices = canSpeak() ? speechSynthesis.getVoices() : undefined;
  const voice = voices && voiceFor(voices, lang);
  report(Boolean(voice));
  // A voice of another language would teach the wrong sounds. But some browsers list none, and speak all the same.
  if (!voice && voices?.length !== 0) return;
  const spoken = text
    .replace(/\s*[_＿]{2,}\s*/g, ", ")
    .replace(/[_＿]/g, " ")
    .replace(/^[,\s]+|[,\s]+$/g, "");
  const settings = { lang, rate: 0.9, voice: voice ?? null, onstart: () => report(true) };
  if (spoken) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken), settings));
}

export function stopSpeaking() {
  if (canSpeak()) speechSynthesis.cancel();
}
