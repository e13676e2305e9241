// The language of a tile, and how it is read aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import { languageName, languagesOf } from "../../www/src/modes/pairs/language.js";
import { givesAnswerAway } from "../../www/src/modes/pairs/sides.js";
import { speak } from "../../www/src/modes/pairs/speech.js";

test("a text's language is the teacher's choice, or else what its column's script suggests", () => {
  const first = (pairs, voices = ["", ""], preferred = ["en"]) =>
    pairs[0].map((text, side) => languagesOf({ pairs, voices }, preferred)(side, text));
  const japanese = [
    ["学校", "学校"],
    ["たべる", "吃"],
  ];
  assert.deepEqual(first(japanese), ["ja-JP", "zh-CN"]);
  assert.deepEqual(first(japanese, ["", ""], ["en", "zh-TW"]), ["ja-JP", "zh-TW"]);
  assert.deepEqual(first([["直", "straight"]], ["ja", ""]), ["ja", ""]);
  assert.deepEqual(first([["Haus", "n. 房子"]], ["de-DE", "en"]), ["de-DE", "zh-CN"]);
  assert.deepEqual([languageName("de-DE", "zh-Hans"), languageName("<b>", "en")], ["德语", "<b>"]);
});

test("a picture's name is secret if it gives the answer away", () => {
  const isSecret = ([name, answer]) => givesAnswerAway([{ image: "data:,", text: name }, answer], 0);
  const secret = [
    ["cat", "Cat"],
    ["red_apple2", "apple"],
    ["cat", "a cat"],
    ["小猫", "猫"],
    ["🐱", "🐱"],
  ];
  assert.ok(secret.every(isSecret));
  assert.ok(
    ![
      ["cat", "猫"],
      ["cat", "category"],
      ["", "cat"],
    ].some(isSecret),
  );
  assert.equal(givesAnswerAway(["hotel", "hotel"], 0), false);
});

test("an installed voice is chosen, its lack is reported, and a gap is not spoken", () => {
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const say = (text, lang, installed) => {
    const heard = [];
    const getVoices = () => installed.map((lang) => ({ lang }));
    globalThis.speechSynthesis = {
      cancel() {},
      getVoices,
      speak: ({ text, voice }) => heard.push(text, voice?.lang),
    };
    speak(text, lang, (hasVoice) => heard.push(hasVoice));
    return heard;
  };
  const installed = ["zh-HK", "en-US", "en_GB", "zh_CN_#Hans", "de-AT"];
  assert.deepEqual(say("I ___ tea ___", "en-GB", installed), [true, "I, tea", "en_GB"]);
  assert.deepEqual(say("Haus", "de-DE", installed), [true, "Haus", "de-AT"]);
  assert.deepEqual(say("猫", "zh-CN", installed), [true, "猫", "zh_CN_#Hans"]);
  assert.deepEqual(say("____", "en", installed), [true]);
  assert.deepEqual(say("chat", "fr-FR", installed), [false]);
  assert.deepEqual(say("chat", "fr-FR", []), [false, "chat", undefined]);
  delete globalThis.speechSynthesis;
  speak("chat", "fr-FR", (hasVoice) => installed.push(hasVoice));
  assert.equal(installed.at(-1), false);
});
