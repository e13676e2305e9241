//! One game on one canvas: its layout, its hit test and its frame loop. JavaScript speaks to it in
//! CSS pixels.

use super::handle::{Handle, Shared};
use super::painter::{Painter, Theme};
use boundary::game::now;
use boundary::{output, to_js};
use gloo_render::{AnimationFrame, request_animation_frame};
use js_sys::{Float32Array, Function};
use play::game::Game;
use play::pairs::Round;
use rules::board::Cell;
use rules::error::Error;
use scene::overlay::Overlay;
use scene::{Animator, CardNeeds, Layout, Pace, Point, Viewport};
use serde::Serialize;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(typescript_custom_section)]
const FACE_PAINTER: &str = "export type FacePainter =
    (pen: CanvasRenderingContext2D, kind: number, width: number, height: number) => boolean;";

/// Where the grid of cells must lie to cover the tiles.
#[derive(Serialize, Tsify)]
pub struct Geometry {
    cell: [f32; 2],
    origin: [f32; 2],
    content: [f32; 2],
    zooms: bool,
    pans: bool,
    turned: bool,
}

struct StageState {
    animator: Animator,
    game: Rc<RefCell<Shared>>,
    painter: Painter,
    pace: Pace,
    theme: Theme,
    viewport: Option<Viewport>,
    zoomed_cell: Option<f32>,
    may_turn: bool,
    is_turned: bool,
    card_needs: CardNeeds,
    /// See `follow_tiles`.
    follower: Option<Function>,
    scroll: Point,
    /// Dropping it cancels the request.
    frame: Option<AnimationFrame>,
}

impl StageState {
    /// There is none until the canvas has a size.
    fn layout(&self) -> Option<Layout> {
        let (game, viewport) = (game_in(&self.game), self.viewport?);
        let (rows, cols) = (game.board().rows(), game.board().cols());
        let fitted = if self.animator.cards {
            Layout::fit_cards(
                viewport,
                rows,
                cols,
                (self.zoomed_cell != Some(0.0)).then_some(self.card_needs),
            )
        } else if self.may_turn {
            Layout::fit_either_way(viewport, rows, cols, self.is_turned, self.zoomed_cell)
        } else {
            Layout::fit(viewport, rows, cols, self.animator.numbered, self.zoomed_cell)
        };
        Some(Layout { scroll: (self.scroll * viewport.ratio).round(), ..fitted })
    }

    /// Tells whether another frame is needed.
    fn paint(&mut self) -> bool {
        let Some(layout) = self.layout() else { return false };
        let start = now();
        let scene = self.animator.scene(&game_in(&self.game), &layout, start);
        let is_moving = self.animator.is_moving(start);
        if let Some(follower) = self.follower.as_ref().filter(|_| self.animator.cards) {
            let poses = self.animator.poses(game_in(&self.game).board(), &layout, start);
            _ = follower.call1(&JsValue::UNDEFINED, &Float32Array::from(&poses[..]));
        }
        self.painter.paint(
            scene,
            &layout,
            self.theme,
            self.pace.wants_draft(is_moving, layout.viewport.ratio),
        );
        self.pace.note(is_moving, start, now());
        is_moving
    }
}

fn game_in(shared: &RefCell<Shared>) -> Ref<'_, Game> {
    Ref::map(shared.borrow(), |shared| shared.game.session.game())
}

fn request_frame(state: &Rc<RefCell<StageState>>) {
    let weak = Rc::downgrade(state);
    state.borrow_mut().frame.get_or_insert_with(|| {
        request_animation_frame(move |_| {
            let Some(state) = weak.upgrade() else { return };
            state.borrow_mut().frame = None;
            if state.borrow_mut().paint() {
                request_frame(&state);
            }
        })
    });
}

#[wasm_bindgen]
pub struct Stage(Rc<RefCell<StageState>>);

impl Stage {
    /// Changes what is shown, from the next frame on.
    fn change<T>(&self, change: impl FnOnce(&mut StageState) -> T) -> T {
        request_frame(&self.0);
        change(&mut self.0.borrow_mut())
    }
}

#[wasm_bindgen]
impl Stage {
    /// Call `show` before anything else.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, game: &Handle) -> Result<Stage, Error> {
        let state = StageState {
            animator: Animator::default(),
            game: game.0.clone(),
            painter: Painter::new(canvas)?,
            pace: Pace::default(),
            theme: Theme::default(),
            viewport: None,
            zoomed_cell: None,
            may_turn: false,
            is_turned: false,
            card_needs: CardNeeds::default(),
            follower: None,
            scroll: Point::default(),
            frame: None,
        };
        Ok(Self(Rc::new(state.into())))
    }

    /// `numbered` shows the ring as whole cells, with row and column numbers.
    pub fn show(&self, game: &Handle, numbered: bool) {
        self.change(|state| {
            state.game = game.0.clone();
            state.may_turn = !numbered && game.0.borrow().game.session.mode().may_turn();
            state.is_turned = false;
            let game = game_in(&game.0);
            state.animator.numbered = numbered;
            state.animator.cards = !numbered && Round::of(&game).is_some();
            state.animator.overlay = Default::default();
            state.animator.reset(game.board(), now());
        });
    }

    /// Starts to show the effects of the game's last action.
    pub fn animate(&self) {
        self.change(|StageState { animator, game: shared, .. }| {
            let game = game_in(shared);
            shared.borrow().effects.iter().for_each(|effect| animator.show(effect, game.board(), now()));
        });
    }

    /// `hue` is the backdrop's, in degrees. `edge` is the colour of the tiles' sides, if not ivory.
    pub fn set_look(&self, dark: bool, hue: f32, reduced_motion: bool, edge: Option<u32>) {
        self.change(|state| {
            state.theme = Theme { dark, hue, edge: edge.unwrap_or(0) };
            state.animator.set_reduced_motion(reduced_motion, game_in(&state.game).board());
        });
    }

    /// The painter is called once for each kind and size of tile, with the origin at the middle of the tile's
    /// face. If it gives `false`, or if there is none, the tile shows its kind's number.
    pub fn set_faces(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FacePainter | undefined")] painter: Option<Function>,
    ) {
        self.change(|state| state.painter.set_faces(painter));
    }

    /// The follower is called in each frame with `Animator::poses`, to move what the page lays on the tiles. It must not
    /// call back.
    pub fn follow_tiles(
        &self,
        #[wasm_bindgen(unchecked_param_type = "((poses: Float32Array) => void) | undefined")]
        follower: Option<Function>,
    ) {
        self.change(|state| state.follower = follower);
    }

    /// For a round of pairs. Call `lay_out` afterwards.
    pub fn set_card_needs(&self, least_height: f32, has_pictures: bool) {
        self.0.borrow_mut().card_needs = CardNeeds { least_height, has_pictures };
    }

    /// `zoomed_cell` is the cell width to use if the board is too large to fit. With 0, it is shown whole.
    #[wasm_bindgen(unchecked_return_type = "Geometry")]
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
            state.layout().inspect(|layout| state.is_turned = layout.turned)
        });
        to_js(&layout.map(|layout @ Layout { viewport, cell, origin, content, zooms, turned, .. }| {
            let [cell, origin, content] =
                [cell, origin, content].map(|Point { x, y }| [x / viewport.ratio, y / viewport.ratio]);
            Geometry { cell, origin, content, zooms, pans: layout.pans(), turned }
        }))
    }

    pub fn scroll_to(&self, left: f32, top: f32) {
        self.change(|state| state.scroll = Point::new(left, top));
    }

    /// The cell that a tap at this point of the canvas means. It may be off the board.
    #[wasm_bindgen(unchecked_return_type = "Cell | null")]
    pub fn hit(&self, x: f32, y: f32) -> JsValue {
        let state = self.0.borrow();
        let place = state.layout().map(|layout| layout.place(Point::new(x, y) * layout.viewport.ratio));
        to_js(
            &place
                .and_then(|place| state.animator.hit(game_in(&state.game).board(), place, now()))
                .map(output::cell),
        )
    }

    /// Lights every tile of the kind in this cell, and tells how many there are.
    pub fn light(&self, row: i32, col: i32) -> usize {
        self.change(|state| state.animator.light(game_in(&state.game).board(), Cell::new(row, col)))
    }

    /// Whether hints come with a pointing hand, for a newcomer.
    pub fn set_guiding(&self, guides: bool) {
        self.change(|state| state.animator.guides = guides);
    }

    /// Marks to lay over the tiles, as the lab's module makes them.
    pub fn set_overlay(&self, marks: Vec<f32>) {
        self.change(|state| state.animator.overlay = Overlay(marks));
    }

    pub fn paint_now(&self) {
        self.0.borrow_mut().paint();
    }

    /// Paints everything afresh, after the browser may have dropped the canvases' pixels.
    pub fn repaint(&self) {
        self.change(|state| state.painter.forget());
    }
}
