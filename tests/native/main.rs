//! The native tests. They are one program, which links once.

mod board_text;
mod command;
mod deals;
mod files;
mod game;
mod items;
mod journey;
mod lab_cases;
mod lab_class;
mod lab_import;
mod lab_marking;
mod lab_search;
mod modes;
mod moves;
mod pair_games;
mod pair_lists;
mod pair_rounds;
mod paths;
mod races;
mod saves;
mod solver;
mod stress;
mod support;
mod terrain;
mod view;
