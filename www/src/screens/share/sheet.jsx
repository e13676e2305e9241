// A picture of the result, and one button that sends it with a link.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { SendLink } from "../../ui/send-link.jsx";
import { download, LocalWarning, mayDropDownloads } from "../../ui/take-away.jsx";
import { Picture } from "./picture.jsx";
import { pngOf } from "./png.js";
import styles from "./share.css";

/**
 * `text` goes with the link, and describes the picture. `links` are the fields for copying by hand.
 * @param {import("../../shell/app/view.js").ViewProps & {text: string, url: string, remark?: string,
 *   links: import("preact").ComponentChildren}} props
 */
export function ShareSheet({ view, actions, text, url, remark, links }) {
  useStyles(styles);
  const say = view.words.from("share");
  const { faces } = view.look;
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [png, setPng] = useState(/** @type {import("./png.js").Png | undefined} */ (undefined));
  const picture = useMemo(() => <Picture {...{ view, url, remark }} />, [text, url, faces]);
  // It is made ahead, since a share sheet opens only straight from a tap.
  useEffect(() => {
    const svg = frame.current?.querySelector("svg");
    if (svg) pngOf(svg).then(setPng, () => {});
  }, [picture]);
  const files = png && navigator.canShare?.({ files: [png.file] }) ? [png.file] : undefined;
  return (
    <Dialog title={view.words.say("share")} class="brief share" onClose={actions.back}>
      <div ref={frame} class="result-picture" role="img" aria-label={text}>
        {picture}
        {png && <img src={png.address} alt="" />}
      </div>
      {png && !files && mayDropDownloads() && <p class="small">{say("holdToSave")}</p>}
      <LocalWarning />
      <SendLink {...{ text, url, files, links }}>
        {png && !files && !mayDropDownloads() && (
          <Button onClick={() => download(png.file.name, png.file, png.file.type)}>
            {say("savePicture")}
          </Button>
        )}
        {view.game.position > 0 && !view.game.watched && (
          <Button onClick={() => actions.show("challenge")}>{view.words.say("challenge")}</Button>
        )}
      </SendLink>
    </Dialog>
  );
}
