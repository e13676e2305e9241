//! The crate's top-level modules import one way. tests/node/import-cycles.test.js checks the scripts.

use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{Item, UseTree, visit::Visit};

/// For each top-level module, the others that it names.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// Gives a module's text, from its path in the crate. The root's path is empty.
type Sources<'a> = &'a dyn Fn(&[String]) -> String;

/// Walks the crate, and notes each name that a module takes from the crate's root.
struct Walk<'a> {
    sources: Sources<'a>,
    module: Vec<String>,
    named: Graph,
    /// What the root re-exports, and from which module.
    reexports: BTreeMap<String, String>,
}

impl Walk<'_> {
    fn file(&mut self) {
        let file = syn::parse_file(&(self.sources)(&self.module));
        self.visit_file(&file.unwrap_or_else(|error| panic!("{:?}: {error}", self.module)));
    }

    fn note(&mut self, path: &[String]) {
        let Some(from) = self.module.first() else { return };
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        let name = match path {
            [first, name, ..] if first == "crate" => Some(name),
            _ => path.get(supers).filter(|_| supers == self.module.len()),
        };
        self.named.entry(from.clone()).or_default().extend(name.cloned());
    }

    fn use_tree(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.use_tree(&inner.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.use_tree(tree, path.clone()));
            }
            UseTree::Glob(_) => return self.note(&path),
            UseTree::Name(last) => (&last.ident, &last.ident),
            UseTree::Rename(last) => (&last.ident, &last.rename),
        };
        path.push(name.to_string());
        if self.module.is_empty() {
            let origin = path.iter().find(|segment| !["crate", "self"].contains(&segment.as_str()));
            self.reexports.extend(origin.map(|origin| (alias.to_string(), origin.clone())));
        }
        self.note(&path);
    }

    /// A macro's arguments have no syntax tree, but a path among them is still names joined by colons.
    fn tokens(&mut self, tokens: TokenStream) {
        let mut path = Vec::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) => {
                    path.truncate(if colons == 2 { path.len() } else { 0 });
                    path.push(name.to_string());
                    self.note(&path);
                }
                TokenTree::Group(group) => self.tokens(group.stream()),
                _ => {}
            }
            colons = 0;
        }
    }
}

impl Visit<'_> for Walk<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.use_tree(&import.tree, Vec::new()),
            Item::Mod(module) if module.attrs.iter().any(is_test_only) => {}
            Item::Mod(module) => {
                self.module.push(module.ident.to_string());
                match &module.content {
                    Some((_, items)) => items.iter().for_each(|item| self.visit_item(item)),
                    None => self.file(),
                }
                self.module.pop();
            }
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.tokens(call.tokens.clone());
    }
}

fn is_test_only(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test")
}

fn graph(sources: Sources) -> Graph {
    let mut walk = Walk { sources, module: Vec::new(), named: Graph::new(), reexports: BTreeMap::new() };
    walk.file();
    let Walk { named, reexports, .. } = walk;
    let module_of = |name: &String| {
        if named.contains_key(name) { Some(name.clone()) } else { reexports.get(name).cloned() }
    };
    let others = |from: &String| named[from].iter().filter_map(module_of).filter(|to| to != from).collect();
    named.keys().map(|from| (from.clone(), others(from))).collect()
}

/// A cycle, as "a -> b -> a".
fn cycle(graph: &Graph) -> Option<String> {
    fn follow<'a>(graph: &'a Graph, trail: &[&'a str], next: &'a str) -> Option<String> {
        let longer = [trail, &[next]].concat();
        match trail.iter().position(|module| *module == next) {
            Some(start) => Some(longer[start..].join(" -> ")),
            None => graph.get(next)?.iter().find_map(|to| follow(graph, &longer, to)),
        }
    }
    graph.keys().find_map(|module| follow(graph, &[], module))
}

#[test]
fn the_crate_has_no_cycle() {
    let graph = graph(&|module| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src").join(module.join("/"));
        let files = [path.join("lib.rs"), path.join("mod.rs"), path.with_extension("rs")];
        files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap_or_else(|| panic!("no {module:?}"))
    });
    assert!(graph["game"].contains("board"), "{graph:?}");
    assert_eq!(cycle(&graph), None);
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let cycle_with = |inner: &'static str| {
        cycle(&graph(&|module| match module.join("::").as_str() {
            "" => "mod a; mod b; pub use a::Tile as Piece;".into(),
            "a" => "use crate::b::Board;".into(),
            "b" => "mod inner;".into(),
            _ => inner.into(),
        }))
    };
    for inner in [
        "use crate::a::Tile;",
        "use crate::{b::Board, a::{self}};",
        "use crate::a::*;",
        "use crate::Piece;",
        "use super::super::a;",
        "fn f() -> Vec<crate::a::Tile> {}",
        "fn f() { vec![Cell { tile: crate::a::Tile }]; }",
    ] {
        assert_eq!(cycle_with(inner).as_deref(), Some("a -> b -> a"), "{inner}");
    }
    for inner in ["use super::a;", "// use crate::a;", "#[cfg(test)] mod tests { use crate::a; }"] {
        assert_eq!(cycle_with(inner), None, "{inner}");
    }
}
