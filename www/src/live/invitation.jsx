// The three ways into a room: a QR code, a code to type, and a link.
import { useStyles, useWords } from "../ui/hooks.js";
import { QrCode } from "../ui/qr-code.jsx";
import { CopyField, LocalWarning } from "../ui/take-away.jsx";
import { invitation, spaced } from "./code.js";
import styles from "./live.css";

/** Its screen declares the catalogue `take-away`. @param {{room: import("./room.js").Room}} props */
export function Invitation({ room: { code, link } }) {
  useStyles(styles);
  const say = useWords().from("live");
  return (
    <div class="invitation">
      <QrCode link={link} label={say("qr")} />
      <p class="room-code">
        <small>{say("code")}</small>
        <b dir="ltr">{spaced(code)}</b>
      </p>
      <CopyField label={say("link")} text={link} rows={1} shared={{ url: link }} />
      {link === invitation(code) && <LocalWarning />}
    </div>
  );
}
