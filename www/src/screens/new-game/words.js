const en = {
  size: "Size",
  rows: "Rows",
  cols: "Columns",
  kinds: "Kinds",
  gravity: "Gravity",
  stones: "Stones",
  ice: "Ice",
  none: "None",
  few: "Few",
  many: "Many",
  ring: "Paths round the outside",
  open: "Allowed",
  walled: "Walled off",
  turns: "Most turns in a path",
  any: "Any",
};

/** @type {typeof en} */
const zh = {
  size: "大小",
  rows: "行数",
  cols: "列数",
  kinds: "种类",
  gravity: "重力",
  stones: "石头",
  ice: "冰块",
  none: "无",
  few: "少",
  many: "多",
  ring: "从外侧绕行",
  open: "可以",
  walled: "不可以",
  turns: "最多拐几个弯",
  any: "不限",
};

export default { en, zh };
