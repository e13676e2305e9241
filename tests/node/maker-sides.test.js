// Formulas, readings and recordings, from what a teacher types to the pairs that are published.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadTools } from "../../www/src/engine/lists.js";
import { isFormula } from "../../www/src/modes/pairs/formulas/formula.jsx";
import { partsOf } from "../../www/src/modes/pairs/sides.js";
import { newDraft } from "../../www/src/teacher/maker/drafts.js";
import { listWriter } from "../../www/src/teacher/maker/list/intake.js";
import { review, setSide } from "../../www/src/teacher/maker/list/table.js";
import { addRecordings } from "../../www/src/teacher/maker/sides/attach.js";
import { suggestedSubject } from "../../www/src/teacher/maker/sides/looks.js";
import { loadFor, marksOfPairs, retyped } from "../../www/src/teacher/maker/sides/marks.js";
import { texOf } from "../../www/src/teacher/maker/sides/tex.js";

const tools = await loadTools();
await loadFor([{ formula: "maths", reading: "pinyin" }]);

function typed(text) {
  const draft = newDraft();
  const current = () => ({ ...draft });
  const writer = listWriter(tools, { current, change: (next) => Object.assign(draft, next) });
  writer.setText(text);
  /** As the cell's own controls do. */
  const editCell = (line, side, change) => {
    const { table } = draft;
    const cell = partsOf(table.rows.find((row) => row.line === line).cells[table.columns[side]]);
    writer.edit(setSide(table, line, side, change(cell)));
  };
  const part = (name, side = 0) => review(draft.table).pairs.map((pair) => partsOf(pair[side])[name]);
  return { ...writer, current, editCell, part, review: () => review(draft.table) };
}

/** Less what changes nothing to the eye. */
const tight = (tex) => tex?.replace(/\\allowbreak|\\left|\\right/g, "").replace(/\s/g, "");

test("maths comes out as in a textbook, words stay words, and an unfinished formula is refused", () => {
  for (const [text, tex] of [
    ["x^2", "x^{2}"],
    ["x^10", "x^{10}"],
    ["3/8", "\\frac{3}{8}"],
    ["1 1/2", "1\\frac{1}{2}"],
    ["sqrt(49)", "\\sqrt{49}"],
    ["√49", "\\sqrt{49}"],
    ["x²＋y₁", "x^{2}+y_{1}"],
    ["10⁻³", "10^{-3}"],
    ["50%", "50\\%"],
    ["$5", "\\$5"],
    ["$5 + $6", "\\$5+\\$6"],
    ["1,000", "1,000"],
    ["pi r^2", "\\pir^{2}"],
    ["pi", "\\pi"],
    ["b^2-4ac", "b^{2}-4ac"],
    ["[0, 1)", "[0,1)"],
    ["3 + __ = 5", "3+\\square=5"],
    ["12cm^2", "12\\text{cm}^{2}"],
    ["half of 3/4", "\\text{half}\\text{of}\\frac{3}{4}"],
    ["半径为r^2", "\\text{半径为}r^{2}"],
    ["\\frac{a}{b} = 5%", "\\frac{a}{b}=5\\%"],
    ["$x_1$", "x_1"],
    ["Solve \\(x^2\\) & go", "\\text{Solve}x^2\\text{\\&}\\text{go}"],
    ["force=ma", "\\text{force}=ma"],
    ["f'(x)=y''", "f'(x)=y''"],
    ["1,5", "1{,}5"],
    ["60 km/h", "60\\text{km/h}"],
    ["square root of 8", "\\text{square}\\text{root}\\text{of}8"],
    ["sum of angles", ""],
    ["2sinx", "2\\sin{x}"],
    ["PV=nRT", "PV=nRT"],
    ["right-angled", ""],
    ["area of a circle", ""],
    ["Pythagoras' theorem", ""],
    ["勾股定理", ""],
    ["sqrt(49", undefined],
    ["x^", undefined],
    ["3/", undefined],
    ["(1)/()", undefined],
  ]) {
    assert.equal(tight(texOf("maths", text)), tex, text);
    if (tex) assert.ok(isFormula(texOf("maths", text)), text);
  }
});

test("chemistry is read as teachers type it, with charges and equations that have no spaces", () => {
  for (const [text, inside] of [
    ["H2SO4", "H2SO4"],
    ["SO4^2-", "SO4^2-"],
    ["SO42-", "SO4^2-"],
    ["SO₄²⁻", "SO4^{2-}"],
    ["Fe3+", "Fe^3+"],
    ["NH4+", "NH4+"],
    ["NO3-", "NO3-"],
    ["NaCl(aq)", "NaCl(aq)"],
    ["Na+(aq)", "Na+(aq)"],
    ["CuSO4·5H2O", "CuSO4·5H2O"],
    ["CH2=CH2", "CH2=CH2"],
    ["2H2+O2=2H2O", "2H2 + O2 = 2H2O"],
    ["Ag++Cl-->AgCl", "Ag+ + Cl- -> AgCl"],
    ["\\ce{A ->[x] B}", "A ->[x] B"],
  ]) {
    assert.equal(texOf("chemistry", text), `\\ce{${inside}}`, text);
    assert.ok(isFormula(`\\ce{${inside}}`), text);
  }
  assert.deepEqual(
    ["sulfuric acid", "硫酸", "iron(III) oxide", "Ca(OH2", "SO4^"].map((text) => texOf("chemistry", text)),
    ["", "", "", undefined, undefined],
  );
});

test("TeX that is broken, or is more than a formula, is none", () => {
  for (const tex of [
    "\\frac{1}",
    "\\nonsense",
    "\\href{x}{y}",
    "\\def\\a{\\a\\a}\\a",
    "\\ref{x}",
    "{".repeat(999),
  ])
    assert.equal(isFormula(tex), false, tex);
});

test("a subject is suggested for formulas, and not for words, dates, gaps or codes", () => {
  for (const [texts, subject] of [
    ["H2O|NaCl|CO2|Fe", "chemistry"],
    ["Na+|Cl-|SO4^2-", "chemistry"],
    ["x^2|7|8", "maths"],
    ["1/2|3/8|1", "maths"],
    ["\\alpha|\\beta", "maths"],
    ["I|No|He|In", undefined],
    ["B2|C1|A2|USA|BBC", undefined],
    ["1/2/2020|4/7/1776", undefined],
    ["big/large|he ___ it|my_name|$5|^_^", undefined],
    ["6 × 7|42", undefined],
  ])
    assert.equal(suggestedSubject(texts.split("|")), subject, texts);
});

test("a text is a formula only once its column is marked, and a bad one is named until it is mended or kept", () => {
  const list = typed("x^2\tsquare\nsqrt(49\tseven\n3/8\tshare");
  assert.deepEqual(list.review().pairs[0], ["x^2", "square"]);
  list.mark(0, { formula: "maths" });
  assert.deepEqual([...list.review().faults], [[2, "bad_formula"]]);
  list.setText(`${list.current().text}\nx^3\tcube`);
  list.editCell(2, 0, (cell) => retyped(cell, "sqrt(49)", {}));
  assert.deepEqual(list.part("tex"), ["x^{2}", "\\sqrt{49}", "\\frac{3}{8}", "x^{3}"]);
  list.editCell(1, 0, (cell) => retyped(cell, "a)", {}));
  list.editCell(1, 0, (cell) => ({ ...cell, tex: "", isBad: false }));
  list.choose({ columns: [1, 0] });
  assert.deepEqual(list.review().pairs.slice(0, 2), [
    ["square", "a)"],
    ["seven", { text: "sqrt(49)", tex: "\\sqrt{49}" }],
  ]);
  list.mark(0, { formula: "" });
  assert.deepEqual(list.review().pairs[1], ["seven", "sqrt(49)"]);
});

test("a column of readings goes under the side that it spells out, and never gives an answer away", () => {
  for (const [text, side, first] of [
    ["你好\tnǐ hǎo\thello\n谢谢\txièxie\tthanks\n再见\tzàijiàn\tgoodbye", 0, "nǐ hǎo"],
    ["hello\t你好\tnǐ hǎo\nthanks\t谢谢\txièxie\ngoodbye\t再见\tzàijiàn", 1, "nǐ hǎo"],
    ["学校\tがっこう\tschool\n先生\tせんせい\tteacher\n水\tみず\twater", 0, "がっこう"],
    ["apple\t/ˈæpl/\t苹果\npear\t/peə/\t梨\nplum\t/plʌm/\t李子", 0, "/ˈæpl/"],
    ["苹果\tapple\t/ˈæpl/\n梨\tpear\t/peə/\n李子\tplum\t/plʌm/", 1, "/ˈæpl/"],
  ]) {
    const list = typed(text);
    assert.deepEqual(
      [list.part("reading", side)[0], list.part("reading", 1 - side)[0]],
      [first, undefined],
      text,
    );
    list.editCell(2, 0, (cell) => cell);
    const { columns, reading } = list.current().table;
    list.choose({ columns: [columns[side], reading] });
    assert.ok(
      list
        .review()
        .pairs.flat()
        .every((side) => typeof side === "string"),
      text,
    );
  }
});

test("pinyin is added by words, a correction lasts, and a changed word gets its own", () => {
  const list = typed("银行\tbank\n行走\twalk\n你好，世界！\thello\nOK\tfine");
  list.mark(0, { reading: "pinyin" });
  assert.deepEqual(list.part("reading"), ["yín háng", "xíng zǒu", "nǐ hǎo, shì jiè!", undefined]);
  list.editCell(1, 0, (cell) => ({ ...cell, reading: "yínháng" }));
  list.editCell(3, 0, (cell) => ({ ...cell, reading: "" }));
  list.editCell(2, 0, (cell) => retyped(cell, "长大", { reading: "pinyin" }));
  list.setText("水\twater\n火\tfire");
  assert.deepEqual(list.part("reading"), ["yínháng", "zhǎng dà", undefined, undefined, "shuǐ", "huǒ"]);
  list.mark(0, { reading: "" });
  assert.deepEqual(list.review().pairs[0], ["银行", "bank"]);
});

test("a recording goes to the side that bears its name, or else makes a pair of its own", () => {
  const list = typed("Ice cream\t冰淇淋\ncafé\t咖啡馆\nHow are you?\t你好吗");
  const names = ["ice-cream", "cafe\u0301", "你好吗", "dog"];
  list.edit(
    addRecordings(
      list.current().table,
      names.map((text, at) => ({ text, audio: `data:,${at}` })),
    ),
  );
  assert.deepEqual(list.part("audio"), ["data:,0", "data:,1", undefined, "data:,3"]);
  assert.deepEqual(list.review().pairs.slice(2), [
    ["How are you?", { text: "你好吗", audio: "data:,2" }],
    [{ text: "dog", audio: "data:,3", listen: true }, "dog"],
  ]);
});

test("a published list that is opened again marks only the columns whose cells all agree", () => {
  const [water, heard] = [
    { text: "H2O", tex: "\\ce{H2O}" },
    { text: "a", listen: true },
  ];
  assert.deepEqual(
    marksOfPairs([
      [water, heard],
      [water, heard],
    ]),
    { 0: { formula: "chemistry" }, 1: { sound: "only" } },
  );
  for (const pairs of [
    [],
    [
      [water, heard],
      ["a", "b"],
    ],
  ])
    assert.deepEqual(marksOfPairs(pairs), { 0: {}, 1: {} });
});
