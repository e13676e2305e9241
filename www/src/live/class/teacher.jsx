// The projector with the teacher's controls.
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Choices } from "../../ui/choices.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { inertIf } from "../../ui/keyboard.js";
import { useActivity } from "./activity.js";
import { nicknameText } from "./nicknames.js";
import { Projector } from "./projector.jsx";
import { Roster } from "./roster.jsx";
import { presentIn } from "./standings.jsx";
import { TeacherSide } from "./teacher-side.js";
import { useSide } from "./use-side.js";

/** Pupils have no need of it. */
const loadKeeping = () => import("../../teacher/maker/live/keep.js");

/** @param {import("../screen.jsx").RoomProps} props */
export function TeacherScreen({ view: { words }, actions, room }) {
  const say = words.from("class");
  const activity = useActivity(room);
  /** @param {import("../../engine/live.js").ClassOutcome[]} results */
  const lessonOf = (results) => ({
    code: room.code,
    draft: room.kept.draft,
    activity,
    results: results.map((result) => ({ ...result, nickname: nicknameText(words, Number(result.nickname)) })),
  });
  const latest = useRef(lessonOf);
  latest.current = lessonOf;
  const side = useSide(
    (onChange) =>
      new TeacherSide(room, onChange, async (results) =>
        (await loadKeeping()).keepLesson(latest.current(results)),
      ),
  );
  const [dialog, setDialog] = useState(/** @type {"roster" | "end" | undefined} */ (undefined));
  const { notice, roster, stage, projections } = side;
  const { phase, is_locked, standings } = notice;
  const stuck = roster.filter(({ condition }) => condition === "stuck").length;
  const unfinished = presentIn(notice).length - notice.finished;

  const close = () => setDialog(undefined);
  const end = () => {
    close();
    side.obey("end");
  };
  const showResults = () => {
    actions.back();
    actions.show("maker", { draftId: room.kept.draft, step: "results" });
  };
  const rosterButton = (
    <Button onClick={() => setDialog("roster")}>
      {say("roster")}
      {stuck > 0 && <span class="stuck-count">{say("stuckCount", { count: stuck })}</span>}
    </Button>
  );
  const controls = (
    <>
      <Choices
        name="projection"
        legend={say("show")}
        values={projections}
        chosen={projections.find((name) => name in standings) ?? "top"}
        face={(name) => say(`show_${name}`)}
        onChoose={(project) => side.obey({ project })}
      />
      <Button onClick={() => side.obey({ lock: !is_locked })}>{say(is_locked ? "unlock" : "lock")}</Button>
      {rosterButton}
      <Button
        class="button primary"
        onClick={() =>
          phase === "gathering" ? side.obey("start") : unfinished > 0 ? setDialog("end") : end()
        }
      >
        {say(phase === "gathering" ? "start" : "end")}
      </Button>
    </>
  );
  const afterwards =
    stage === "unrecorded" ? (
      <>
        <p class="fault" role="alert">
          {say("unrecorded")}
        </p>
        {rosterButton}
        <Button onClick={async () => (await loadKeeping()).downloadLesson(lessonOf(side.results), words)}>
          {say("downloadCsv")}
        </Button>
        <Button class="button primary" onClick={() => side.finish()}>
          {words.say("tryAgain")}
        </Button>
      </>
    ) : (
      <>
        <p role="status">{say(stage === "recorded" ? "namesFollow" : "collecting")}</p>
        <Button
          class="button primary"
          aria-disabled={stage !== "recorded"}
          onClick={() => stage === "recorded" && showResults()}
        >
          {say("results")}
        </Button>
      </>
    );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each dialog has a Close button
    <div class="class-teacher" onKeyDown={(event) => event.key === "Escape" && close()}>
      <div {...inertIf(Boolean(dialog))}>
        <Projector {...{ room, notice, activity }} onBack={actions.back}>
          {phase === "ended" ? afterwards : controls}
        </Projector>
      </div>
      {dialog === "roster" && (
        <Roster
          {...{ room, roster }}
          isFull={notice.is_full}
          onOrder={(order) => side.obey(order)}
          onClose={close}
        />
      )}
      {dialog === "end" && (
        <Dialog title={say("endQuestion")} class="brief" onClose={close}>
          {unfinished > 0 && <p>{say("unfinished", { count: unfinished })}</p>}
          <div class="buttons">
            <Button onClick={close}>{say("playOn")}</Button>
            <Button class="button primary" onClick={end}>
              {say("end")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
