import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { RootContext, useWords } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";

const ENTER = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const LEAVE = "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5";

/** There is none where the browser or a frame forbids full screen. */
export function FullScreenButton() {
  const say = useWords().from("pairs");
  const host = useContext(RootContext)?.host;
  // A course's bar comes too, since it warns of a grade that is not being saved.
  const shown = host?.closest("main.course") ?? host;
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenEnabled && shown?.matches(":fullscreen")));
    follow();
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  const label = say(isFull ? "leaveFullScreen" : "fullScreen");
  const toggle = () => (isFull ? document.exitFullscreen() : shown?.requestFullscreen())?.catch(() => {});
  return (
    <Button class="round" aria-label={label} title={label} onClick={toggle}>
      <Icon path={isFull ? LEAVE : ENTER} />
    </Button>
  );
}
