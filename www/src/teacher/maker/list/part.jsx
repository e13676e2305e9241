// Taking one unit of a long list, or a range of its lines.
import { useMemo } from "preact/hooks";
import { useWords } from "../../../ui/hooks.js";
import { Select } from "../fields.jsx";
import { unitsOf } from "./table.js";

/** A shorter list is taken whole, or has its lines left out one by one. */
const FEWEST_ROWS = 100;

/** @param {{table: import("./table.js").Table, intake: import("./intake.js").Intake}} props */
export function Part({ table, intake }) {
  const say = useWords().from("maker");
  const units = useMemo(() => unitsOf(table), [table.rows]);
  if (table.rows.length < FEWEST_ROWS) return null;
  const { from, to, unit } = table.part ?? {};
  const chosen = units.findIndex(({ part }) =>
    unit ? part.unit === unit : !part.unit && part.from === from && part.to === to,
  );
  /** @param {"from" | "to"} end @param {number} line */
  const field = (end, line) => (
    <label class="field">
      <span>{say(`part_${end}`)}</span>
      <input
        type="number"
        min={1}
        placeholder={String(line)}
        value={table.part?.[end] ?? ""}
        onInput={({ currentTarget }) =>
          intake.choose({ part: { from, to, unit, [end]: currentTarget.valueAsNumber || undefined } })
        }
      />
    </label>
  );
  return (
    <div class="fields">
      {units.length > 1 && (
        <Select
          label={say("unit")}
          value={chosen}
          options={[
            [-1, say("allUnits")],
            ...units.map(({ name }, at) => /** @type {[number, string]} */ ([at, name])),
          ]}
          onChoose={(at) => intake.choose({ part: units[at]?.part ?? {} })}
        />
      )}
      {field("from", table.rows[0].line)}
      {field("to", table.rows[table.rows.length - 1].line)}
    </div>
  );
}
