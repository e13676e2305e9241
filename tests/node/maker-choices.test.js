import assert from "node:assert/strict";
import { test } from "node:test";
import { loadTools } from "../../www/src/engine/lists.js";
import { newDraft } from "../../www/src/teacher/maker/drafts.js";
import { addPairs, review, setSide, unitsOf } from "../../www/src/teacher/maker/list/table.js";

globalThis.location = new URL("https://example.org/my_class/");
const { linkTo } = await import("../../www/src/shell/links.js");
const { draftOfLink, linkInText, parametersOfDraft } = await import("../../www/src/teacher/maker/links.js");
const { listWriter } = await import("../../www/src/teacher/maker/list/intake.js");
const tools = await loadTools();

const shown = (table) =>
  review(table)
    .pairs.map((pair) => pair.join("="))
    .join(" ");

function typed(text) {
  let draft = newDraft();
  const current = () => draft;
  const change = (next) => {
    draft = { ...draft, ...next };
  };
  const writer = listWriter(tools, { current, change });
  writer.setText(text);
  const asked = () =>
    writer.questions().map(({ about, answers }) => [about, ...answers.map(({ table }) => shown(table))]);
  const answer = (at) => writer.choose(writer.questions()[0].answers[at].choice);
  return { ...writer, current, change, asked, answer, pairs: () => shown(draft.table) };
}

test("each question shows the pairs under both readings, and one answer settles it", () => {
  for (const [text, about, first, second] of [
    ["a,b;c\nd,e;f", "separator", "a,b=c d,e=f", "a=b;c d=e;f"],
    ["Pet,Name\ndog,Rex\ncat,Tom", "header", "Pet=Name dog=Rex cat=Tom", "dog=Rex cat=Tom"],
    ["dog,Hund,chien\ncat,Katze,chat", "columns", "dog=Hund cat=Katze", "dog=chien cat=chat"],
  ])
    for (const [at, pairs] of [first, second].entries()) {
      const list = typed(text);
      assert.deepEqual(list.asked(), [[about, first, second]]);
      list.answer(at);
      assert.deepEqual([list.pairs(), list.asked()], [pairs, []]);
    }
  const list = typed("France\t\nPeru\tLima\nLaos\tVientiane");
  assert.deepEqual([list.asked()[0][0], list.current().settings.title], ["title", "France"]);
  list.answer(1);
  assert.deepEqual(
    [[...review(list.current().table).faults], list.current().settings.title],
    [[[1, "one_side"]], ""],
  );
});

test("choices last through typing, until another list takes the place of this one", () => {
  const list = typed("x/y/z\na/b/c\nd/e/f");
  list.choose({ sides: "/" });
  list.choose({ columns: [1, 0], header: true });
  list.setText(`${list.current().text}\ng/h`);
  assert.equal(list.pairs(), "b/c=a e/f=d h=g");
  list.setText("cat - 猫\ndog - 狗");
  assert.equal(list.pairs(), "cat=猫 dog=狗");
});

test("an edit makes the text's rows the table's own, and more text adds to them", () => {
  const list = typed("Pets\ncat\t猫\ndog\t狗");
  list.edit(setSide(list.current().table, 3, 1, "犬"));
  for (const text of ["bee 蜂", "bee 蜜蜂"]) list.setText(text);
  assert.deepEqual([list.pairs(), list.current().settings.title], ["cat=猫 dog=犬 bee=蜜蜂", "Pets"]);
});

test("one unit of a list can be taken, by its column or by its titles", () => {
  for (const text of [
    "Unit,Word,Meaning\nU1,a,b\n,c,d\nU2,e,f\n,g,h",
    "Unit 1\na,b\nc,d\nUnit 2\ne,f\ng,h",
  ]) {
    const list = typed(text);
    const pairs = unitsOf(list.current().table).map(({ part }) => {
      list.choose({ part });
      return list.pairs();
    });
    assert.deepEqual(pairs, ["a=b c=d", "e=f g=h"]);
    list.choose({ part: { to: 2 } });
    list.edit(addPairs(list.current().table, [["x", "y"]]));
    assert.equal(list.pairs(), "a=b x=y");
  }
});

test("the size of a round follows the texts until the teacher chooses one", () => {
  const long = `a\t${"long ".repeat(15)}\nb\t${"wide ".repeat(15)}`;
  const list = typed(long);
  assert.equal(list.current().settings.per_round, 4);
  list.change({ followsSuggestion: false });
  list.setText("a\tb\nc\td");
  assert.equal(list.current().settings.per_round, 4);
});

test("a link has no underscore, and opens as the same activity", () => {
  const draft = typed(Array.from({ length: 200 }, (_, n) => `w${n ** 3}\t词${n}`).join("\n")).current();
  const parameters = parametersOfDraft(draft);
  assert.match(String(parameters), /_/);
  const address = linkTo([...parameters]);
  assert.doesNotMatch(address, /_/);
  assert.equal(shown(draftOfLink(linkInText(address)).table), shown(draft.table));
});
