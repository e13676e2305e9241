// One game on one canvas: the module's stage, with the viewport and the gestures that serve it.

import { changesPosition } from "../../engine/effects.js";
import { Gestures } from "./gestures.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */
/** @typedef {import("../../engine/engine.js").Effect} Effect */

/**
 * @typedef {object} Handlers
 * @property {(cell: Cell) => void} onPick The cell may be off the board.
 * @property {(cell: Cell, canvas: BoardCanvas) => void} [onHold]
 * @property {(geometry: import("../../engine/engine.js").Geometry) => void} onLayout
 */

export class BoardCanvas {
  isPicking = false;
  unsubscribe = () => {};

  /**
   * @param {import("./viewport.js").Parts} parts
   * @param {import("../../engine/game.js").Drawable} game
   * @param {() => Handlers} handlers The present ones.
   */
  constructor(parts, game, handlers) {
    this.handlers = handlers;
    this.stage = game.newStage(parts.canvas);
    this.viewport = new Viewport(this.stage, parts, (geometry) => handlers().onLayout(geometry));
    /** @type {Gestures} */
    this.gestures = new Gestures(parts.content, this.viewport, {
      onPick: (cell) => this.pick(cell),
      onHold: (cell) => this.hold(cell),
    });
  }

  /**
   * @param {import("../../engine/game.js").Drawable} game
   * @param {boolean} numbered
   * @param {boolean} keepsView
   */
  show(game, numbered, keepsView) {
    this.gestures.forgetAll();
    this.unsubscribe();
    this.unsubscribe = game.subscribe(({ effects }) => this.follow(effects));
    game.showOn(this.stage, numbered);
    if (keepsView) this.viewport.layOut();
    else this.viewport.reset();
  }

  /** @param {Cell} cell */
  pick(cell) {
    this.isPicking = true;
    try {
      this.handlers().onPick(cell);
    } finally {
      this.isPicking = false;
    }
  }

  /** @param {Cell} cell */
  hold(cell) {
    this.handlers().onHold?.(cell, this);
  }

  /** @param {Effect[]} effects */
  follow(effects) {
    if (effects.length === 0) return;
    this.stage.animate();
    if (effects.some(changesPosition)) this.gestures.moves++;
    for (const effect of effects) this.keepInSight(effect);
  }

  /**
   * Whatever the game points out must be on screen. Players know where their own matches are.
   * @param {Effect} effect
   */
  keepInSight(effect) {
    if (effect.type === "matched" && this.isPicking) this.viewport.endReveal(effect.cells[1]);
    else if (effect.type !== "different" && "cells" in effect) this.viewport.reveal(effect.cells);
  }

  close() {
    this.unsubscribe();
    this.gestures.close();
    this.viewport.close();
    this.stage.free();
  }
}
