const en = {
  size: "Size",
  rows: "Rows",
  cols: "Columns",
  kinds: "Kinds",
  gravity: "Gravity",
};

/** @type {typeof en} */
const zh = {
  size: "大小",
  rows: "行数",
  cols: "列数",
  kinds: "种类",
  gravity: "重力",
};

export default { en, zh };
