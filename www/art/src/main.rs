//! Writes the picture sets that the page loads, and a contact sheet of each. See docs/art.md.

mod distance;
mod face;
mod mahjong;
mod sets;
mod sheet;
#[cfg(test)]
mod tests;
mod twemoji;

use std::error::Error;
use std::fs;

/// As in www/src/ui/art/sets.js.
const FIRST_FACES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let sheets = sets::folder().join("../../target/contact-sheets");
    fs::create_dir_all(&sheets)?;
    for mut set in sets::all()? {
        fs::write(set.file(), set.to_json())?;
        sheet::contact_sheet(&set.faces).save_png(sheets.join(format!("{}.png", set.id)))?;
        let pairs = distance::pairs(&set.faces);
        let too_close = pairs.iter().filter(|pair| pair.0 < distance::LEAST_DISTANCE).count();
        println!("{}: {} faces, {too_close} of {} pairs too close", set.id, set.faces.len(), pairs.len());
        for (distance, a, b) in pairs.iter().take(3) {
            println!("  {distance:.1}  {a}, {b}");
        }
        if set.id == "classic" {
            set.faces.truncate(FIRST_FACES);
            fs::write(sets::folder().join("../src/ui/art/first-faces.json"), set.to_json())?;
        }
    }
    println!("Contact sheets are in target/contact-sheets.");
    Ok(())
}
