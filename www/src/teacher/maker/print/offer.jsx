// The way in to printing, which is loaded only then.
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { lazy, useWords } from "../../../ui/hooks.js";
import { MakerDialog, Panel } from "../fields.jsx";

const Print = lazy(() => import("./print.jsx"), ["maker", "print"]);

/** @param {Parameters<typeof import("./print.jsx").default>[0]["activity"] & {address: string}} props */
export function PrintOffer({ title, pairs, voices, address }) {
  const say = useWords().from("maker");
  const [isOpen, setIsOpen] = useState(false);
  const activity = useMemo(() => ({ title, pairs, voices }), [title, pairs, voices]);
  return (
    <Panel title={say("onPaper")}>
      <p>{say("onPaperAbout")}</p>
      <div class="buttons">
        <Button class="button primary" onClick={() => setIsOpen(true)}>
          {say("toPrint")}
        </Button>
      </div>
      {isOpen && (
        <MakerDialog class="printing" title={say("onPaper")} onClose={() => setIsOpen(false)}>
          <Print {...{ activity, address }} />
        </MakerDialog>
      )}
    </Panel>
  );
}
