// Pinyin for a text, by pinyin-pro. It knows words, so it tells 银行 from 行走, but it is not always right.
import { pinyin } from "pinyin-pro";

/** It is "" for a text with no Chinese characters. @param {string} text */
export const pinyinOf = (text) =>
  /\p{sc=Han}/u.test(text)
    ? pinyin(text, { nonZh: "consecutive" })
        .normalize("NFKC")
        .replace(/。/g, ".")
        .replace(/、/g, ",")
        .replace(/\s+([,.;:?!)])/g, "$1")
        .replace(/\s+/g, " ")
    : "";
