// The way from an activity to a live class. The room itself is downloaded only if it is opened.
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { Panel } from "../fields.jsx";

/** A room carries 128 parts of 64 KB. */
const MOST_BYTES = 8_000_000;

/**
 * @param {{draft: import("../drafts.js").Draft, rows: number, link: URLSearchParams,
 *   actions: import("../../../shell/app/view.js").Actions}} props
 */
export function PlayLive({ draft: { id, kind, settings }, rows, link, actions }) {
  const say = useWords().from("maker");
  const start = () => {
    const titled = new URLSearchParams(link);
    titled.set("assignment", settings.title);
    const lesson = { draft: id, link: titled, task: kind === "pairs" ? { pairs: rows } : kind };
    /** @param {import("../../../live/room.js").Place} place */
    const open = async (place) => (await import("../../../live/class/open.js")).openClass(place, lesson);
    actions.show("room", { open });
  };
  return (
    <Panel title={say("live")}>
      {(link.get("activity") ?? "").length > MOST_BYTES ? (
        <p>{say("tooLargeForLive")}</p>
      ) : (
        <>
          <p>{say("liveAbout")}</p>
          <div class="buttons">
            <Button class="button primary" onClick={start}>
              {say("playLive")}
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
}
