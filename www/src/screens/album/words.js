const en = {
  stars: "{0} {0|star|stars}",
  lacking: "{0} more {0|star|stars}",
  use: "Use",
  inUse: "In use",
  all: "See all {0}",
  fewer: "See fewer",
};

/** @type {typeof en} */
const zh = {
  stars: "{0} 颗星",
  lacking: "还差 {0} 颗星",
  use: "使用",
  inUse: "使用中",
  all: "查看全部 {0} 张",
  fewer: "收起",
};

export default { en, zh };
