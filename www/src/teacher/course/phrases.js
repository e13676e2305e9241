// What the line above the board says. The package is one script, so it holds both languages.

/** @typedef {{en: string, zh: string}} Phrase */

/** @satisfies {Record<string, Phrase>} */
export const WORDS = {
  offline: {
    en: "You are offline, so your progress is not reaching the course.",
    zh: "网络已断开，进度暂时无法传到课程平台。",
  },
  notSaved: { en: "The course did not take your latest progress.", zh: "课程平台没有收到最新进度。" },
  stayOrReturn: {
    en: "It will be sent again. If you leave first, open this again in the same browser.",
    zh: "稍后会自动重发；如果现在离开，请之后用同一个浏览器再打开一次。",
  },
  stay: { en: "Keep this page open until it has been sent.", zh: "发送成功之前，请不要关闭本页。" },
  noCourse: { en: "No course was found, so nothing is recorded.", zh: "没有找到课程平台，成绩不会被记录。" },
  preview: { en: "This is a preview, so nothing is recorded.", zh: "现在是预览，成绩不会被记录。" },
  noPuzzle: {
    en: "This package has no puzzle: its puzzle.txt is missing or names none. Please tell your teacher.",
    zh: "课件里没有题目：puzzle.txt 缺失或没有写明题目。请告知老师。",
  },
  otherGame: { en: "This game does not count for the course.", zh: "这一局不计入课程成绩。" },
  back: { en: "Back to the puzzle", zh: "回到题目" },
  autoplay: { en: "Auto-play earns no score.", zh: "自动演示不得分。" },
  again: { en: "Start again", zh: "重新开始" },
  lostPlace: {
    en: "Your saved place could not be read, so the puzzle starts again. Your score is kept.",
    zh: "保存的进度无法读取，题目已重新开始。已有的得分不受影响。",
  },
  needsShuffle: {
    en: "This puzzle cannot be cleared without a shuffle.",
    zh: "这道题不洗牌就无法全部消除。",
  },
  unwinnable: {
    en: "This puzzle cannot be cleared, so it cannot earn 100. Please tell your teacher.",
    zh: "这道题无法全部消除，拿不到 100 分。请告知老师。",
  },
};

/** @satisfies {Record<string, (score: number, grade: number) => Phrase>} */
export const SCORES = {
  plain: (score) => ({ en: `Course score: ${score} / 100.`, zh: `课程得分：${score} / 100。` }),
  replaced: (score, grade) => ({
    en: `This activity is new: ${score} / 100. The course keeps your ${grade} from the earlier one.`,
    zh: `题目已更换，本题得分：${score} / 100。课程平台仍保留上一题的 ${grade} 分。`,
  }),
  review: (_, grade) => ({
    en: `This attempt is over, with ${grade} / 100. Nothing more is recorded.`,
    zh: `本次作答已结束，得分 ${grade} / 100，之后的操作不再记录。`,
  }),
};
