// What the player hears and feels. sound.js loads it at the first tap.
import { once } from "../../engine/on-demand.js";
import { pulseOf, soundsOf, ticksOf } from "../../ui/sound/cues.js";
import { SOUNDS } from "../../ui/sound/sounds.js";
import { Speaker } from "../../ui/sound/speaker.js";
import { SOUND_EVENT } from "../../ui/sound/use-sound.js";
import { wantsMusic } from "../../ui/sound/wants-music.js";

const loadBoardSounds = once(() => import("../../ui/sound/board-sounds.js"));

/** Screens for work. */
const WITHOUT_MUSIC = ["lab", "maker"];

export class Feedback {
  /** @type {Speaker | undefined} */
  speaker;
  /** @type {import("../../ui/sound/music.js").Music | undefined} */
  music;
  /** Embedded boards seldom play music, and a page may hold many, so they prepare no sounds. */
  loadMusic = once(async () => {
    const { Music, BOARD_SOUNDS, TUNE_SOUNDS } = await loadBoardSounds();
    const speaker = /** @type {Speaker} */ (this.speaker);
    if (this.app.host.isPage()) {
      const { prepare } = await import("../../ui/sound/prepare.js");
      await prepare(speaker, [...Object.values({ ...SOUNDS, ...BOARD_SOUNDS }), ...TUNE_SOUNDS]);
    }
    this.music = new Music(speaker);
  });

  /** @param {import("./app.jsx").App} app */
  constructor(app) {
    this.app = app;
    this.clock = app.controller.clock;
    app.controller.subscribers.add((update) => this.follow(update));
    app.listeners.add(app.host.root, SOUND_EVENT, (/** @type {Event} */ event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.play(Array.isArray(detail) ? soundsOf(detail) : [detail]);
    });
  }

  /** There is none while sound is off, or before a tap has started the audio. */
  get liveSpeaker() {
    const { audio, host } = this.app;
    if (!audio || host.store.settings.sound === "off") return undefined;
    this.speaker ??= new Speaker(audio);
    return this.speaker;
  }

  /** @param {import("../../game/controller.js").Update} update */
  follow({ effects }) {
    const { controller, appearance, host } = this.app;
    this.play([...soundsOf(effects), ...ticksOf(this.clock, controller.clock)]);
    this.clock = controller.clock;
    if (this.music) this.followMusic();
    const vibrates =
      host.store.settings.vibration === "on" &&
      !appearance.prefersStill.matches &&
      !controller.hints.isAutoplaying;
    for (const pulse of effects.map(pulseOf)) if (pulse && vibrates) navigator.vibrate?.(pulse);
  }

  /** A sound that has not come is passed over. @param {string[]} names */
  play(names) {
    for (const name of names) {
      const layers = SOUNDS[name] ?? loadBoardSounds.loaded?.BOARD_SOUNDS[name];
      if (layers) this.liveSpeaker?.play(layers);
    }
  }

  /** For a tap, or a change of settings, screen, visibility or pause. Pairs may be read aloud, so they get no music. */
  followMusic() {
    const { app, liveSpeaker } = this;
    const place = { isEmbedded: !app.host.isPage(), isConfined: app.isConfined() };
    const isWanted = liveSpeaker && app.controller.context.mode !== "pairs";
    if (isWanted && !this.music)
      this.loadMusic().then(
        () => this.followMusic(),
        () => {},
      );
    this.music?.setPlaying(
      Boolean(isWanted) &&
        wantsMusic(app.host.store.settings, place) &&
        !document.hidden &&
        (app.controller.snapshot.state.status !== "paused" || app.screens.open.length > 0) &&
        !app.appearance.isCollapsed &&
        !app.screens.open.some(({ name }) => WITHOUT_MUSIC.includes(name)),
    );
  }
}
