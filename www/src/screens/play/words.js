const en = {
  title: "This costs a star",
  hint: "The third star is for a win with no hint. Hints earned by combos are free.",
  undo: "The third star is for a win with no move taken back.",
  rewind: "The third star is for a win with no move taken back. A shuffle costs no star.",
  open_lab: "The lab stops the clock and shows pairs, so the level in progress loses its third star.",
  keep: "Keep the star",
  giveUp: "Give it up",
};

/** @type {typeof en} */
const zh = {
  title: "这会失去一颗星",
  hint: "第三颗星要求不用提示通关。连击得到的提示道具不受此限。",
  undo: "第三颗星要求全程不撤销。",
  rewind: "第三颗星要求全程不退回。洗牌不会扣星。",
  open_lab: "实验室会停表并显示可消的牌，正在进行的关卡会因此失去第三颗星。",
  keep: "保住这颗星",
  giveUp: "放弃这颗星",
};

export default { en, zh };
