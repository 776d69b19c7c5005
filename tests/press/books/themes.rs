//! Themes and `[style]`.

use sudoku_press::scan::Role;

use super::bindings::THEMES;
use super::{chapter, grids, has};
use crate::printout::Raster;
use crate::support::Desk;

/// The first page of puzzles of a book without front matter.
const PUZZLES: usize = 2;

fn styled(keys: &str) -> Desk {
    let desk = Desk::new();
    desk.book(
        &format!("front-matter = false\n{keys}\n[[chapter]]\ncount = 12\nlevel = 'easy'"),
        "",
    )
    .ok();
    desk
}

#[test]
fn the_style_moves_the_label_and_changes_what_it_says() {
    for (label, side) in [("above", (0, -1)), ("below", (0, 1)), ("beside", (1, 0))] {
        let desk = styled(&format!(
            "per-page = 1\nstyle = {{ label = '{label}', time-line = true, level = 'none' }}"
        ));
        let (pdf, scan) = (desk.interior(), desk.scan("out/book/interior.pdf"));
        let grid = grids(&scan, Role::Puzzle)[0].rectangle;
        let time = pdf
            .letters(PUZZLES)
            .into_iter()
            .find(|it| it.text == "m")
            .unwrap()
            .bounds;
        let outside =
            |at: f64, start: f64| i32::from(at > start + grid.width) - i32::from(at < start);
        assert_eq!(
            (outside(time.x0, grid.x), outside(time.y0, grid.y)),
            side,
            "{label}"
        );
        assert!(pdf.text(PUZZLES).contains("Time") && !pdf.text(PUZZLES).contains("Easy"));
    }
}

#[test]
fn the_style_changes_ink_and_typefaces() {
    let ink = |keys: &str| {
        styled(keys)
            .interior()
            .raster(PUZZLES, 150.0)
            .pixels
            .iter()
            .map(|it| u64::from(255 - it[0]))
            .sum::<u64>()
    };
    assert!(
        ["style.lines = 'light'", "", "style.lines = 'bold'"]
            .map(ink)
            .is_sorted_by(|a, b| a < b)
    );
    assert!(
        ["", "style.shading = 'givens'"]
            .map(ink)
            .is_sorted_by(|a, b| a < b)
    );
    let pdf =
        styled("theme = 'elegant'\nstyle = { heading-font = 'oswald', digit-font = 'Fredoka' }")
            .bytes("out/book/interior.pdf");
    assert!(
        ["Oswald", "Fredoka", "Baskerville"]
            .iter()
            .all(|it| has(&pdf, it))
            && !has(&pdf, "NotoSans")
    );
    let desk = Desk::new();
    desk.book(
        &format!("style.text-font = 'Oswold'\n{}", chapter("One", 1)),
        "",
    )
    .exits(2)
    .says("did you mean `Oswald`")
    .says("| style.text-font");
    desk.book(&format!("theme = 'playful'\n{}", chapter("Судоку", 1)), "")
        .ok()
        .says("Fredoka has no `С`");
}

#[test]
fn six_nine_and_twelve_puzzles_use_the_page() {
    for (count, least_side) in [(6, 200.0), (9, 150.0), (12, 145.0)] {
        let desk = styled(&format!(
            "theme = 'elegant'\ntrim = 'letter'\nper-page = {count}"
        ));
        let scan = desk.scan("out/book/interior.pdf");
        let mut shown = grids(&scan, Role::Puzzle);
        shown.retain(|it| it.page == PUZZLES);
        assert!(
            shown.len() == count && shown[0].rectangle.width > least_side,
            "{:?}",
            shown[0].rectangle
        );
    }
}

#[test]
fn a_theme_has_smaller_codes_that_still_scan() {
    let [classic, themed] = ["classic", "newsstand"].map(|theme| {
        let desk = styled(&format!("theme = '{theme}'\ntrim = '6x9in'\nqr = true\nper-page = 1\nstyle.label = 'above'\nlarge-print = false"));
        let links = desk.interior().raster(PUZZLES, 300.0).codes();
        let puzzle = desk.pipe(&links[0], "sudoku-press convert --to line").ok().stdout;
        assert!(puzzle.starts_with(&desk.locked("book.lock")[0][..81]), "{puzzle}");
        links[0].len()
    });
    assert!(10 * themed < 8 * classic, "{themed} {classic}");
}

#[test]
fn the_volumes_of_a_series_differ_and_a_photograph_stays_in_sight() {
    const RED: [u8; 3] = [255, 0, 0];
    for theme in &THEMES[1..] {
        let desk = Desk::new();
        desk.write(
            "front.png",
            Raster {
                width: 61,
                height: 92,
                pixels: vec![RED; 61 * 92],
            }
            .png(),
        );
        let cover = |keys: &str| {
            let keys = format!(
                "theme = '{theme}'\nprinter = 'lulu'\ntrim = '6x9in'\nlarge-print = false\nsubtitle = 'Puzzles with a view'\nauthor = 'A. Walker'\nseries = 'Views'\n{keys}"
            );
            std::fs::remove_file(desk.path("book.lock")).ok();
            desk.of_pages(&keys, 4).ok();
            desk.cover().raster(1, 12.0)
        };
        let grounds = [1, 2, 3].map(|volume| {
            let it = cover(&format!("volume = {volume}"));
            it.at(2, it.height / 2)
        });
        assert!(
            grounds[0] != grounds[1] && grounds[1] != grounds[2] && grounds[0] != grounds[2],
            "{theme}"
        );
        let photo = cover("cover.picture = 'front.png'");
        let seen = photo.pixels.iter().filter(|it| **it == RED).count() as f64
            / (photo.pixels.len() / 2) as f64;
        assert!(seen > 0.78, "{theme}: {seen}");
    }
}
