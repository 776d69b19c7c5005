//! Colours as a printing press wants them: four inks, greys in black alone, nothing transparent.

use typst::layout::FrameItem;
use typst::visualize::{Cmyk, Color, Paint, ProcessColor};

/// Separates the colours of some text or a shape.
pub(super) fn separate_item(item: &mut FrameItem) {
    let (fill, stroke) = match item {
        FrameItem::Text(text) => (Some(&mut text.fill), &mut text.stroke),
        FrameItem::Shape(shape, _) => (shape.fill.as_mut(), &mut shape.stroke),
        _ => return,
    };
    let stroke = stroke.as_mut().map(|stroke| &mut stroke.paint);
    fill.into_iter().chain(stroke).for_each(separate_paint);
}

pub(super) fn separate_paint(paint: &mut Paint) {
    if let Paint::Solid(color) = paint {
        *color = Color::Process(ProcessColor::Cmyk(inks(color.to_process())));
    }
}

fn inks(color: ProcessColor) -> Cmyk {
    let Cmyk { c, m, y, k } = match color {
        // typst would mix a grey from all four inks, which blurs small type.
        ProcessColor::Luma(grey) => Cmyk {
            c: 0.0,
            m: 0.0,
            y: 0.0,
            k: 1.0 - grey.luma,
        },
        other => other.to_cmyk(),
    };
    let tint = color.alpha().unwrap_or(1.0);
    let [c, m, y, k] = [c, m, y, k].map(|ink| ink * tint);
    Cmyk { c, m, y, k }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percentages(color: Color) -> [u8; 4] {
        let Cmyk { c, m, y, k } = inks(color.to_process());
        [c, m, y, k].map(|ink| (ink * 100.0).round() as u8)
    }

    #[test]
    fn greys_take_black_ink_alone() {
        assert_eq!(percentages(Color::BLACK), [0, 0, 0, 100]);
        assert_eq!(
            percentages(Color::from_u8(204, 204, 204, 255)),
            [0, 0, 0, 20]
        );
    }

    #[test]
    fn transparency_becomes_a_tint() {
        let yellow = Color::from_u8(255, 255, 0, 51);
        assert_eq!(percentages(yellow), [0, 0, 20, 0]);
    }
}
