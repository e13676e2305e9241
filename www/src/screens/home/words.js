const en = {
  promise: "Every board can be cleared",
  continue: "Continue",
  tilesLeft: "{0} {0|tile|tiles} left",
  starCount: "{0} {0|star|stars}",
  clearedToday: "Cleared today",
  noStreak: "Start a streak",
  forClass: "For teachers and students",
};

/** @type {typeof en} */
const zh = {
  promise: "每一局都保证有解",
  continue: "继续",
  tilesLeft: "还剩 {0} 张",
  starCount: "{0} 颗星",
  clearedToday: "今天已完成",
  noStreak: "开始连续挑战",
  forClass: "教师与学生",
};

export default { en, zh };
