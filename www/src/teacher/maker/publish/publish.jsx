// The ways to hand an activity out. All of them are made here, in the browser.
import { useEffect, useState } from "preact/hooks";
import { inTime } from "../../../engine/on-demand.js";
import { MOST_BYTES } from "../../../modes/pairs/activity.js";
import { iframeCode } from "../../../screens/share/embed-code.js";
import { isLocalOnly, linkTo } from "../../../shell/links.js";
import { Button } from "../../../ui/buttons.jsx";
import { useWords } from "../../../ui/hooks.js";
import { LONGEST_LINK, LONGEST_QR, LONGEST_SAFE_LINK } from "../../../ui/qr.js";
import { QrCode } from "../../../ui/qr-code.jsx";
import { CopyField, download, mayDropDownloads } from "../../../ui/take-away.jsx";
import { askToKeep } from "../drafts.js";
import { MakerDialog, Panel } from "../fields.jsx";
import { PlayLive } from "../live/play-live.jsx";
import { PrintOffer } from "../print/offer.jsx";
import { loadGamePage } from "./game-page.js";
import { fileName, writePage, writeScorm } from "./page.js";

/**
 * @param {{editor: import("../use-draft.js").Editor, pairs: import("../../../modes/pairs/sides.js").Pair[],
 *   link: URLSearchParams, actions: import("../../../shell/app/view.js").Actions}} props
 */
export function Publish({ editor, pairs, link, actions }) {
  const words = useWords();
  const say = words.from("maker");
  const { kind, settings } = editor.current();
  const title = settings.title || words.say("title");
  const address = linkTo([...link]);
  const [trouble, setTrouble] = useState("");
  const [isSaving, setIsSaving] = useState(false);
  useEffect(() => {
    if (kind === "pairs") editor.handOut(pairs);
    askToKeep();
  }, [pairs]);
  const bytes = kind === "pairs" ? new Blob([JSON.stringify([settings, pairs])]).size : 0;
  if (bytes > MOST_BYTES) return <p class="panel fault">{say("tooManyPictures")}</p>;

  /** @param {"html" | "zip"} ending */
  const save = async (ending) => {
    setTrouble("");
    setIsSaving(true);
    try {
      const game = await inTime(loadGamePage());
      const contents =
        ending === "zip"
          ? /** @type {BlobPart} */ (writeScorm(game, link, title))
          : writePage(game, link, title);
      download(`${fileName(title)}.${ending}`, contents, ending === "zip" ? "application/zip" : "text/html");
      setTrouble(mayDropDownloads() ? say("mayNotDownload") : "");
    } catch {
      setTrouble(say("noGamePage"));
    }
    setIsSaving(false);
  };
  const noLink = address.length > LONGEST_LINK ? say("tooLongForLink") : undefined;
  const linkNote = isLocalOnly() && <p class="fault">{say("localLink")}</p>;
  return (
    <>
      <Panel title={say("link")} class="link">
        {noLink ? (
          <p>{noLink}</p>
        ) : (
          <>
            {linkNote}
            <CodeToScan address={address} title={title} />
            <CopyField label={say("linkAbout")} text={address} shared={{ title, url: address }} />
            {address.length > LONGEST_SAFE_LINK && (
              <p class="fault">{say("longLink", { count: address.length })}</p>
            )}
            <p class="small">{say("signInFirst")}</p>
            {kind === "pairs" && (
              <a href={linkTo([...link, ["duel", ""]])} target="_blank" rel="noopener">
                {say("twoTeams")}
              </a>
            )}
          </>
        )}
      </Panel>
      <PlayLive draft={editor.current()} rows={pairs.length} {...{ link, actions }} />
      <Panel title={say("scorm")}>
        <p>{say(`scorm_${kind}`)}</p>
        <p class="small">{say("scormHow")}</p>
        <div class="buttons">
          <Button class="button primary" onClick={() => save("zip")}>
            {say("downloadScorm")}
          </Button>
        </div>
      </Panel>
      <Panel title={say("file")}>
        <p>{say("fileAbout")}</p>
        <p class="small">{say("fileOnIphone")}</p>
        <div class="buttons">
          <Button class="button primary" onClick={() => save("html")}>
            {say("downloadFile")}
          </Button>
        </div>
      </Panel>
      {kind === "pairs" && <PrintOffer {...{ title, pairs, address }} voices={settings.voices} />}
      <Panel title={say("embed")}>
        {noLink ? (
          <p>{noLink}</p>
        ) : (
          <CopyField label={say("embedAbout")} text={iframeCode([...link], title)} rows={3} />
        )}
        {!noLink && linkNote}
      </Panel>
      <p class="fault banner" role="alert">
        {trouble}
      </p>
      {isSaving && (
        <p class="banner" role="status">
          {say("loading")}
        </p>
      )}
      <p class="small footnote">
        {words.join(kind === "pairs" ? say("withoutCourse") : "", say("noProof")).trim()}
      </p>
    </>
  );
}

/** @param {{address: string, title: string}} props */
function CodeToScan({ address, title }) {
  const say = useWords().from("maker");
  const [isLarge, setIsLarge] = useState(false);
  if (address.length > LONGEST_QR) return <p>{say("tooLongForQr")}</p>;
  const picture = <QrCode link={address} label={say("qrCode")} />;
  return (
    <div class="code-to-scan">
      {picture}
      <Button onClick={() => setIsLarge(true)}>{say("project")}</Button>
      {isLarge && (
        <MakerDialog class="projected" title={title} onClose={() => setIsLarge(false)}>
          {picture}
        </MakerDialog>
      )}
    </div>
  );
}
