const en = {
  replayPosition: "Move",
  previous: "Back",
  next: "Next",
  play: "Play",
};

/** @type {typeof en} */
const zh = {
  replayPosition: "步数",
  previous: "上一步",
  next: "下一步",
  play: "播放",
};

export default { en, zh };
