//! Twemoji pictures (CC BY 4.0) as layers.

use crate::face::{Layer, SIDE};
use tiny_skia::{FillRule, Transform};
use twemoji_assets::svg::SvgTwemojiAsset;

/// Leaves room for the line around the picture.
const SHARE: f32 = 0.93;

/// The picture of an emoji, centred and as large as fits a face's square.
pub fn layers(emoji: &str) -> Result<Vec<Layer>, String> {
    let plain = emoji.replace('\u{fe0f}', "");
    let svg = SvgTwemojiAsset::from_emoji(&plain).ok_or(format!("Twemoji has no {emoji}"))?;
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(|error| error.to_string())?;
    let bounds = tree.root().abs_bounding_box();
    let scale = SHARE * SIDE / bounds.width().max(bounds.height());
    let (x, y) = ((bounds.left() + bounds.right()) / 2.0, (bounds.top() + bounds.bottom()) / 2.0);
    let fit = Transform::from_translate(-x, -y).post_scale(scale, scale);
    let mut layers = Vec::new();
    collect(tree.root(), 1.0, fit, &mut layers).map_err(|problem| format!("{emoji} has {problem}"))?;
    Ok(layers)
}

fn collect(
    group: &usvg::Group,
    opacity: f32,
    fit: Transform,
    layers: &mut Vec<Layer>,
) -> Result<(), &'static str> {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) if inner.clip_path().is_none() => collect(inner, opacity, fit, layers)?,
            usvg::Node::Path(path) if path.stroke().is_none() => layers.extend(filled(path, opacity, fit)?),
            _ => return Err("something other than filled paths"),
        }
    }
    Ok(())
}

fn filled(path: &usvg::Path, opacity: f32, fit: Transform) -> Result<Option<Layer>, &'static str> {
    let Some(fill) = path.fill() else { return Ok(None) };
    let usvg::Paint::Color(color) = fill.paint() else { return Err("a gradient") };
    let alpha = (opacity * fill.opacity().get() * 255.0).round() as u8;
    let rgba = u32::from_be_bytes([color.red, color.green, color.blue, alpha]);
    let rule = if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::Winding };
    let placed = path.data().clone().transform(path.abs_transform().post_concat(fit));
    Ok(placed.and_then(|placed| Layer::new(rgba, &placed, rule)))
}
