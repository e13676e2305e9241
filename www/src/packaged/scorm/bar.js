// The line above the board, which tells the learner what the course is recording.
import { button, h, setText } from "../../lab/dom.js";
import { languageOf } from "../../words/words.js";

const en = {
  score: "Course score: ",
  otherGame: "This game does not count for the course.",
  back: "Back to the puzzle",
  autoplay: "Auto-play earns no score.",
  again: "Start again",
  lostPlace: "Your saved place could not be read, so the puzzle starts again. Your score is kept.",
  notSaved: "The course did not take your latest progress. Check your connection.",
  noCourse: "No course was found, so nothing is recorded.",
  noPuzzle: "This package has no puzzle: its puzzle.txt is missing or names none. Please tell your teacher.",
};

/** @type {typeof en} */
const zh = {
  score: "课程得分：",
  otherGame: "这一局不计入课程成绩。",
  back: "回到题目",
  autoplay: "自动演示不得分。",
  again: "重新开始",
  lostPlace: "保存的进度无法读取，题目已重新开始。已有的得分不受影响。",
  notSaved: "课程平台没有收到最新进度，请检查网络。",
  noCourse: "没有找到课程平台，成绩不会被记录。",
  noPuzzle: "课件里没有题目：puzzle.txt 缺失或没有写明题目。请告知老师。",
};

export class Bar {
  message = h("span", { role: "status" });
  action = () => {};
  button = button("", () => this.action());
  element = h("p", { class: "bar" }, this.message, this.button);

  /** @param {import("../../element/element.js").GameElement} game */
  constructor(game) {
    this.game = game;
    this.button.hidden = true;
  }

  get words() {
    const language = this.game._app ? this.game._speaker.wanted : languageOf(null);
    this.element.lang = language;
    return language === "en" ? en : zh;
  }

  /**
   * @param {keyof typeof en} message
   * @param {keyof typeof en} [label]
   */
  show(message, label, action = () => {}) {
    setText(this.message, this.words[message]);
    if (label) setText(this.button, this.words[label]);
    this.button.hidden = !label;
    this.action = action;
  }

  /** @param {number} score */
  showScore(score) {
    setText(this.message, `${this.words.score}${score} / 100`);
    this.button.hidden = true;
  }
}
