// Progress as a QR code and a link, for another device.
import { useMemo } from "preact/hooks";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { QrCode } from "../../ui/qr-code.jsx";
import { SendLink } from "../../ui/send-link.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { progressLinks } from "./links.js";
import styles from "./move.css";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Move({ view: { words }, actions }) {
  useStyles(styles);
  const say = words.from("move");
  const { link, code, whole } = useMemo(() => actions.perform(progressLinks), []);
  const lack = link !== whole ? say("linkLacks") : code && code !== whole && say("codeLacks");
  return (
    <Dialog title={words.from("records")("move")} class="brief move" onClose={actions.back}>
      <p>{say(code ? "scan" : "noCode")}</p>
      {code && <QrCode link={code} label={say("code")} />}
      {lack && <p class="small">{lack}</p>}
      <LocalWarning />
      <SendLink url={link} links={<CopyField label={say("link")} text={link} />} />
    </Dialog>
  );
}
