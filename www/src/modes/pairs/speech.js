// Reading a picked word aloud, with the browser's voices.

/** The first that occurs names a text's language. Kana come before the characters that Japanese shares. */
const SCRIPTS = Object.entries({
  "ja-JP": /[\u3040-\u30ff]/,
  "ko-KR": /\p{sc=Hangul}/u,
  "zh-CN": /\p{sc=Han}/u,
  "ru-RU": /\p{sc=Cyrillic}/u,
  "ar-SA": /\p{sc=Arabic}/u,
  "he-IL": /\p{sc=Hebrew}/u,
  "th-TH": /\p{sc=Thai}/u,
  "en-US": /[a-z]/i,
});

export const canSpeak = () => "speechSynthesis" in globalThis;

/**
 * The teacher's choice for that side. If the teacher chose none, each text is read as its script suggests.
 * @param {{side: number, text: string}} tile
 * @param {[string, string]} voices
 * @param {string} fallback
 */
export const voiceFor = ({ side, text }, voices, fallback) =>
  voices.some(Boolean) ? voices[side] : (SCRIPTS.find(([, letters]) => letters.test(text))?.[0] ?? fallback);

/**
 * @param {string} text
 * @param {string} lang
 */
export function speak(text, lang) {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: 0.9 }));
}
