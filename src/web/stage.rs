//! One game on one canvas: its layout, its hit test and its frame loop. JavaScript speaks to it in
//! CSS pixels.

use super::handle::{AnyGame, Handle, Watcher, now};
use super::internal::effects;
use super::output::{self, to_js};
use super::painter::{Painter, Theme};
use gloo_render::{AnimationFrame, request_animation_frame};
use js_sys::Function;
use play::game::Effect;
use play::pairs::Fronts;
use rules::board::Cell;
use rules::error::Error;
use scene::overlay::Overlay;
use scene::{Layout, Point, View, Viewport};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(typescript_custom_section)]
const FACE_PAINTER: &str = "export type InternalFacePainter =
    (pen: CanvasRenderingContext2D, kind: number, width: number, height: number) => boolean;";

/// Where the grid of cells must lie to cover the tiles.
#[derive(Serialize, Tsify)]
pub struct InternalGeometry {
    cell: [f32; 2],
    origin: [f32; 2],
    content: [f32; 2],
    zooms: bool,
}

pub struct StageState {
    pub view: View,
    handle: Handle,
    painter: Painter,
    theme: Theme,
    viewport: Option<Viewport>,
    zoomed_cell: Option<f32>,
    scroll: Point,
    /// Dropping it cancels the request.
    frame: Option<AnimationFrame>,
}

impl StageState {
    /// There is none until the canvas has a size.
    fn layout(&self) -> Option<Layout> {
        let (game, viewport) = (self.handle.game(), self.viewport?);
        let (rows, cols) = (game.board().rows(), game.board().cols());
        let cards = self.view.fronts.as_ref().and_then(|_| Layout::fit_cards(viewport, rows, cols));
        let fitted =
            cards.unwrap_or_else(|| Layout::fit(viewport, rows, cols, self.view.numbered, self.zoomed_cell));
        Some(Layout { scroll: (self.scroll * viewport.ratio).round(), ..fitted })
    }

    /// Tells whether another frame is needed.
    fn paint(&mut self) -> bool {
        let Some(layout) = self.layout() else { return false };
        let now = now();
        let scene = self.view.scene(&self.handle.game(), &layout, now);
        self.painter.paint(scene, &layout, self.theme);
        self.view.is_moving(now)
    }
}

struct Stage {
    state: RefCell<StageState>,
    on_effects: Function,
}

impl Stage {
    fn request_frame(self: &Rc<Self>) {
        let stage = Rc::downgrade(self);
        self.state.borrow_mut().frame.get_or_insert_with(|| {
            request_animation_frame(move |_| {
                let Some(stage) = stage.upgrade() else { return };
                stage.state.borrow_mut().frame = None;
                if stage.state.borrow_mut().paint() {
                    stage.request_frame();
                }
            })
        });
    }
}

impl Watcher for Stage {
    fn notice(self: Rc<Self>, effects: Vec<Effect>) {
        {
            let StageState { view, handle, .. } = &mut *self.state.borrow_mut();
            view.fronts = view.fronts.take().map(|_| Fronts::of(handle.game().log()));
            effects.iter().for_each(|effect| view.show(effect, handle.game().board(), now()));
        }
        self.request_frame();
        // The element reports its own exceptions: they must not unwind through the module.
        _ = self.on_effects.call1(&JsValue::UNDEFINED, &effects::report(&effects));
    }
}

#[wasm_bindgen]
pub struct InternalStage(Rc<Stage>);

impl InternalStage {
    /// Changes what is shown, from the next frame on.
    pub fn change<T>(&self, change: impl FnOnce(&mut StageState) -> T) -> T {
        self.0.request_frame();
        change(&mut self.0.state.borrow_mut())
    }
}

#[wasm_bindgen]
impl InternalStage {
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        game: &AnyGame,
        #[wasm_bindgen(unchecked_param_type = "(effects: InternalEffect[]) => void")] on_effects: Function,
    ) -> Result<InternalStage, Error> {
        let state = StageState {
            view: View::default(),
            handle: game.handle()?,
            painter: Painter::new(canvas)?,
            theme: Theme::default(),
            viewport: None,
            zoomed_cell: None,
            scroll: Point::default(),
            frame: None,
        };
        let stage = Self(Rc::new(Stage { state: state.into(), on_effects }));
        stage.show(game, false)?;
        Ok(stage)
    }

    /// `numbered` shows the ring as whole cells, with row and column numbers.
    pub fn show(&self, game: &AnyGame, numbered: bool) -> Result<(), Error> {
        let handle = game.handle()?;
        self.change(|state| {
            state.handle.set_watcher(None);
            handle.set_watcher(Some(Rc::downgrade(&self.0) as _));
            state.view.numbered = numbered;
            state.view.fronts = Fronts::in_game(&handle.game()).filter(|_| !numbered);
            state.view.overlay = Default::default();
            state.view.reset(handle.game().board(), now());
            state.handle = handle;
        });
        Ok(())
    }

    /// `hue` is the backdrop's, in degrees.
    pub fn set_look(&self, dark: bool, hue: f32, reduced_motion: bool) {
        self.change(|state| {
            state.theme = Theme { dark, hue };
            state.view.set_reduced_motion(reduced_motion, state.handle.game().board());
        });
    }

    /// The painter is called once for each kind and size of tile, with the origin at the middle of the tile's
    /// face. If it gives `false`, or if there is none, the tile shows its kind's number.
    pub fn set_faces(
        &self,
        #[wasm_bindgen(unchecked_param_type = "InternalFacePainter | undefined")] painter: Option<Function>,
    ) {
        self.change(|state| state.painter.set_faces(painter));
    }

    /// Where the page's clock is, from the canvas's corner. Time that is won flies there.
    pub fn set_clock(&self, x: f32, y: f32) {
        self.0.state.borrow_mut().view.clock = Point::new(x, y);
    }

    /// `zoomed_cell` is the cell width to use if the board is too large to fit. With 0, it is shown whole.
    #[wasm_bindgen(unchecked_return_type = "InternalGeometry")]
    pub fn lay_out(
        &self,
        css_width: f32,
        device_width: f32,
        device_height: f32,
        zoomed_cell: Option<f32>,
    ) -> JsValue {
        let layout = self.change(|state| {
            state.viewport = Some(Viewport::new(css_width, Point::new(device_width, device_height)));
            state.zoomed_cell = zoomed_cell;
            state.layout()
        });
        to_js(&layout.map(|Layout { viewport, cell, origin, content, zooms, .. }| {
            let [cell, origin, content] =
                [cell, origin, content].map(|Point { x, y }| [x / viewport.ratio, y / viewport.ratio]);
            InternalGeometry { cell, origin, content, zooms }
        }))
    }

    pub fn scroll_to(&self, left: f32, top: f32) {
        self.change(|state| state.scroll = Point::new(left, top));
    }

    /// The cell that a tap at this point of the canvas means. It may be off the board.
    #[wasm_bindgen(unchecked_return_type = "Cell | null")]
    pub fn hit(&self, x: f32, y: f32) -> JsValue {
        let state = self.0.state.borrow();
        let place = state.layout().map(|layout| layout.place(Point::new(x, y) * layout.viewport.ratio));
        to_js(
            &place
                .and_then(|place| state.view.hit(state.handle.game().board(), place, now()))
                .map(output::cell),
        )
    }

    /// Lights every tile of the kind in this cell, and tells how many there are.
    pub fn light(&self, row: i32, col: i32) -> usize {
        self.change(|state| state.view.light(state.handle.game().board(), Cell::new(row, col)))
    }

    /// Whether hints come with a pointing hand, for a newcomer.
    pub fn set_guiding(&self, guides: bool) {
        self.change(|state| state.view.guides = guides);
    }

    /// Marks to lay over the tiles, as the second module makes them.
    pub fn set_overlay(&self, marks: Vec<f32>) {
        self.change(|state| state.view.overlay = Overlay(marks));
    }

    pub fn paint_now(&self) {
        self.0.state.borrow_mut().paint();
    }

    /// Paints everything afresh, after the browser may have dropped the canvases' pixels.
    pub fn repaint(&self) {
        self.change(|state| state.painter.forget());
    }
}
