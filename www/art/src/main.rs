//! Writes the picture sets that the page loads, and a contact sheet of each. See docs/art.md.

mod chapters;
mod colors;
mod distance;
mod face;
mod mahjong;
mod sets;
mod sheet;
#[cfg(test)]
mod tests;
mod twemoji;

use face::Face;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

/// As in www/src/ui/art/sets.js: a file, and the set or chapter whose first so many faces it has.
const OPENINGS: [(&str, &str, usize); 2] = [("first-faces", "classic", 8), ("first-animals", "tea-hills", 4)];

/// The faces that a board may show together: each set's, and each chapter's.
fn groups<'a>(sets: &'a [sets::Set], chapters: &'a [chapters::Chapter]) -> Vec<(&'a str, Vec<&'a Face>)> {
    let shown = sets.iter().filter(|set| set.id != sets::JOURNEY);
    let borrowed = |chapter: &'a chapters::Chapter| chapter.faces.iter().map(|&(_, face)| face).collect();
    let of_sets = shown.map(|set| (&*set.id, Vec::from_iter(&set.faces)));
    of_sets.chain(chapters.iter().map(|chapter| (&*chapter.id, borrowed(chapter)))).collect()
}

/// All that the page gets.
fn files(sets: &[sets::Set], chapters: &[chapters::Chapter]) -> Vec<(PathBuf, String)> {
    let file = |name: &str| sets::folder().join(format!("../src/ui/art/{name}.json"));
    let mut files = vec![(file("chapters"), chapters::to_json(chapters))];
    files.extend(sets.iter().map(|set| (file(&format!("sets/{}", set.id)), sets::to_json(&set.faces))));
    for (id, faces) in groups(sets, chapters) {
        let opening = OPENINGS.iter().find(|opening| opening.1 == id);
        files.extend(
            opening.map(|&(name, _, count)| (file(name), sets::to_json(faces.into_iter().take(count)))),
        );
    }
    files
}

fn main() -> Result<(), Box<dyn Error>> {
    let sheets = sets::folder().join("../../target/contact-sheets");
    fs::create_dir_all(&sheets)?;
    let sets = sets::all()?;
    let chapters = chapters::all(&sets)?;
    for (file, text) in files(&sets, &chapters) {
        fs::write(file, text)?;
    }
    for (id, faces) in groups(&sets, &chapters) {
        sheet::contact_sheet(&faces).save_png(sheets.join(format!("{id}.png")))?;
        let pairs = distance::pairs(&faces);
        let too_close = pairs.iter().filter(|pair| pair.0 < distance::LEAST_DISTANCE).count();
        println!("{id}: {} faces, {too_close} of {} pairs too close", faces.len(), pairs.len());
        for (distance, a, b) in pairs.iter().take(3) {
            println!("  {distance:.1}  {a}, {b}");
        }
    }
    println!("Contact sheets are in target/contact-sheets.");
    Ok(())
}
