//! The JavaScript exports, and the canvas behind the element.

mod args;
mod exports;
mod given_board;
mod handle;
mod internal;
mod list;
mod options;
mod output;
mod painter;
mod sprites;
mod stage;
mod surface;
mod trace;
