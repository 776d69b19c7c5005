//! Picture sudoku, in books and on sheets.

use sudoku_press::scan::Role;

use super::{grids, printed, texts};
use crate::printout::{Printout, Raster};
use crate::support::Desk;

/// Writes pictures `1.png` and on, each with so many stripes, and gives their names.
fn striped(desk: &Desk, count: usize) -> Vec<String> {
    let write = |number: usize| {
        let stripe = |at: usize| {
            if (at % 90 * (2 * number + 1) / 90).is_multiple_of(2) {
                [200, 30, 30]
            } else {
                [255; 3]
            }
        };
        let name = format!("{number}.png");
        desk.write(
            &name,
            Raster {
                width: 90,
                height: 60,
                pixels: (0..90 * 60).map(stripe).collect(),
            }
            .png(),
        );
        name
    };
    (1..=count).map(write).collect()
}

#[test]
fn every_set_is_proven_from_the_page_at_every_size_and_in_both_inks() {
    let desk = Desk::new();
    let own = format!("{:?}", striped(&desk, 9));
    for (symbols, ink) in [
        ("'animals'", "color"),
        ("'shapes'", "black"),
        ("'fruit'", "color"),
        (&own, "color"),
        (&own, "black"),
    ] {
        let chapters = [4, 6, 9]
            .map(|size| format!("[[chapter]]\ncount = 2\nsize = {size}\n"))
            .concat();
        desk.book(
            &format!(
                "symbols = {symbols}\nink = '{ink}'\ntiles = true\nfront-matter = false\n{chapters}"
            ),
            "",
        )
        .ok();
        let scan = desk.scan("out/book/interior.pdf");
        assert_eq!(printed(&scan), desk.locked("book.lock"), "{symbols}");
        assert_eq!(grids(&scan, Role::Answer).len(), 6);
        desk.run("sudoku-press audit out/book/interior.pdf").ok();
        let page = desk.interior().raster(2, 20.0);
        assert_eq!(
            page.pixels
                .iter()
                .any(|[red, _, blue]| red.abs_diff(*blue) > 60),
            ink == "color"
        );
    }
}

#[test]
fn pictures_that_take_the_same_number_of_bytes_are_told_apart() {
    let desk = Desk::new();
    let colors = [[255, 0, 0], [0, 0, 255], [0, 128, 0], [255, 165, 0]];
    for (number, color) in colors.into_iter().enumerate() {
        let plain = Raster {
            width: 9,
            height: 9,
            pixels: vec![color; 81],
        };
        desk.write(&format!("{number}.png"), plain.png());
    }
    desk.book(
        "front-matter = false\nsymbols = ['0.png', '1.png', '2.png', '3.png']\n[[chapter]]\ncount = 2\nsize = 4",
        "",
    )
    .ok();
    assert_eq!(
        printed(&desk.scan("out/book/interior.pdf")),
        desk.locked("book.lock")
    );
}

#[test]
fn the_tiles_are_those_that_the_answers_need_and_have_blank_backs() {
    let desk = Desk::new();
    desk.book(
        "symbols = 'animals'\n[[chapter]]\ncount = 9\nsize = 4\n[[chapter]]\ncount = 1",
        "",
    )
    .ok();
    let pages = texts(&desk.interior());
    let tiled: Vec<_> = (0..pages.len())
        .filter(|&at| pages[at].contains("Cut along"))
        .collect();
    assert!(
        tiled.len() > 1
            && tiled
                .iter()
                .all(|&at| at % 2 == 0 && pages[at + 1].is_empty())
    );
    for (digit, picture) in "1234".chars().zip("🐱🐟🐰🐢".chars()) {
        let missing = desk.locked("book.lock")[..9]
            .iter()
            .map(|it| 4 - it[..16].matches(digit).count())
            .sum::<usize>();
        assert_eq!(
            tiled
                .iter()
                .map(|&at| pages[at].matches(picture).count())
                .sum::<usize>(),
            missing
        );
    }
}

#[test]
fn a_sheet_has_its_key_and_its_tiles_and_every_format_its_pictures() {
    let desk = Desk::new();
    desk.write("a.txt", "1... ..2. .3.. ...4");
    let convert = |flags: &str| desk.run(&format!("sudoku-press convert a.txt {flags}"));
    convert("--symbols shapes --ink black -o a.pdf").ok();
    let sheet = Printout::of(desk.bytes("a.pdf"));
    assert!(
        sheet.page_count() == 1
            && sheet.text(1).contains("○1△2□3☆4")
            && sheet.text(1).matches('○').count() == 5
    );
    sheet.raster(1, 30.0).assert_snapshot("picture-sheet");
    let own = striped(&desk, 4).join(",");
    for flags in [
        "--symbols fruit".into(),
        "--symbols fruit --bare".into(),
        format!("--symbols {own} --tiles=false --answers"),
    ] {
        convert(&format!("{flags} -o b.pdf")).ok();
        assert_eq!(
            desk.run("sudoku-press convert b.pdf --to line").ok().stdout,
            convert("--to line").stdout,
            "{flags}"
        );
    }
    assert_eq!(
        convert(&format!("--symbols {own} --to svg"))
            .ok()
            .stdout
            .matches("<image")
            .count(),
        4
    );
    for (target, fill) in [
        ("svg", "<path fill=\"#"),
        ("tikz", "\\fill["),
        ("tex", "\\fill["),
    ] {
        assert_eq!(
            convert(&format!("--symbols shapes --to {target}"))
                .ok()
                .stdout
                .matches(fill)
                .count(),
            8,
            "{target}"
        );
    }
    convert(&format!("--symbols {own} --to tikz"))
        .exits(2)
        .says("does not apply to tikz");
}

#[test]
fn pictures_that_cannot_make_a_puzzle_are_refused() {
    let desk = Desk::new();
    striped(&desk, 4);
    desk.write("twin.png", desk.bytes("1.png")).write(
        "white.png",
        Raster {
            width: 1,
            height: 1,
            pixels: vec![[255; 3]],
        }
        .png(),
    );
    for (symbols, size, why) in [
        ("'animals'", 12, "pictures go up to 9x9"),
        (
            "['1.png', '2.png', '3.png', '4.png']",
            6,
            "needs 6 pictures, and there are 4",
        ),
        (
            "['1.png', '2.png', '3.png', 'twin.png']",
            4,
            "looks the same as 1.png",
        ),
        (
            "['1.png', '2.png', '3.png', 'white.png']",
            4,
            "white all over",
        ),
        (
            "['1.png', '2.png', '3.png', 'book.toml']",
            4,
            "cannot be read",
        ),
        ("['1.png']", 4, "4 to 9 pictures, not 1"),
    ] {
        desk.book(
            &format!("[[chapter]]\ncount = 1\nlevel = 'easy'\nsize = {size}\nsymbols = {symbols}"),
            "",
        )
        .exits(2)
        .says(why);
        assert!(!desk.has("book.lock"));
    }
}
