//! Everything that we print reads back exactly, and a template that harms a grid is caught.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::verify;
use crate::audit::{FindingKind, judge_puzzles};
use crate::figure::{Figure, Ink, Least, Marks, Style, Symbols};
use crate::model::{Cell, Grid, Puzzle, Regions, Rule, RuleSet, Rules, Shape};
use crate::render::typeset::{
    Document, Fonts, Navigation, PaintedFigure, Template, TypesetJob, typeset,
};
use crate::scan::{self, Role, Scan};
use crate::solve::{self, Budget, Proven, Solver};
use crate::{ErrorKind, Unwatched};

const KDP: Least = Least {
    line_pt: 0.75,
    type_pt: 7.0,
};

/// Typesets a template's body on large pages.
fn print(body: &str, figures: &[Figure], least: Least) -> Document {
    let head = "#import \"common.typ\": *\n#set page(width: 640pt, height: 640pt, margin: 0pt)\n";
    let read = |path: &str| match path {
        "main.typ" => Ok(format!("{head}{body}").into_bytes()),
        _ => Err(crate::Error::new("no such file")),
    };
    let template = Template::User {
        main: "main.typ",
        read: &read,
    };
    let fonts = Fonts::default();
    let job = TypesetJob {
        figures,
        codes: &["https://example.com/".repeat(12)],
        least,
        press: least == KDP,
        ..TypesetJob::new(template, &json!({}), &fonts)
    };
    typeset(&job).unwrap()
}

fn recognise(document: &Document) -> Scan {
    let pdf = document.pdf(Navigation::None).unwrap();
    scan::read("test.pdf", pdf, RuleSet::CLASSIC, &Unwatched).unwrap()
}

/// Reads a document back as a build does, expecting these figures where `placed` has them.
fn read_back(
    document: &Document,
    placed: &[PaintedFigure],
    figures: &[Figure],
) -> crate::Result<()> {
    let pdf = document.pdf(Navigation::None).unwrap();
    verify("test.pdf", pdf, placed, figures, &Unwatched).map(drop)
}

/// Regions that are the boxes look like boxes.
fn have_same_houses(one: &Rules, other: &Rules) -> bool {
    let shading = |rules: &Rules| rules.set().without(Rule::Kikagaku);
    let mut pairs = one.houses().iter().zip(other.houses());
    shading(one) == shading(other) && pairs.all(|(one, other)| one.cells() == other.cells())
}

/// Prints a figure a page, and then every fifth at its least size, and checks that all read back,
/// both where they are known to be and as a stranger would find them.
fn assert_read_back(figures: &[Figure], role: impl Fn(&Figure) -> Role) {
    let sample: Vec<Figure> = figures.iter().step_by(5).cloned().collect();
    for (least, figures) in [(Least::default(), figures), (KDP, &sample)] {
        let page = |(index, figure): (usize, &Figure)| {
            let side = if least == KDP {
                figure.least_side(KDP)
            } else {
                430.0
            };
            format!(
                "#page(place(dx: 9pt, dy: 9pt, sudoku({index}, {}pt)))\n",
                side.min(620.0)
            )
        };
        let body: String = figures.iter().enumerate().map(page).collect();
        let document = print(&body, figures, least);
        assert_eq!(read_back(&document, document.placed(), figures), Ok(()));
        let scan = recognise(&document);
        assert_eq!(scan.unread(), []);
        for (grid, figure) in scan.grids().iter().zip(figures) {
            assert_eq!(*grid.puzzle.givens(), figure.shown());
            assert!(
                have_same_houses(grid.puzzle.rules(), figure.rules()),
                "{figure:?}"
            );
        }
        let roles: Vec<Role> = scan.grids().iter().map(|grid| grid.role).collect();
        assert_eq!(roles, figures.iter().map(&role).collect::<Vec<_>>());
    }
}

/// The boxes, with two cells exchanged between the first two. They are one piece each if `joined`.
fn layout(shape: Shape, joined: bool) -> Regions {
    let (width, bottom) = (shape.box_width(), shape.box_height() - 1);
    let given_up = Cell::new(bottom, if joined { width - 1 } else { 0 });
    let taken = Cell::new(0, if joined { width } else { 2 * width - 1 });
    let region = |cell| match cell {
        _ if cell == given_up => 1,
        _ if cell == taken => 0,
        _ => shape.box_of(cell),
    };
    Regions::from_keys(shape, shape.cells().map(region)).unwrap()
}

/// Every combination of the rules without clues at every size, with regions in one piece and in several.
fn all_rules() -> impl Iterator<Item = Rules> {
    let plain = &Rule::ALL[..=Rule::AntiKnight as usize];
    let sets = (0..1 << plain.len()).map(|bits| {
        let chosen = plain
            .iter()
            .enumerate()
            .filter(|(bit, _)| bits >> bit & 1 == 1);
        chosen.map(|(_, &rule)| rule).collect::<RuleSet>()
    });
    let with_layouts = |(shape, set): (Shape, RuleSet)| {
        let layouts = match set.contains(Rule::Kikagaku) {
            true => vec![Some(layout(shape, true)), Some(layout(shape, false))],
            false => vec![None],
        };
        layouts
            .into_iter()
            .filter_map(move |regions| Rules::new(shape, set, regions).ok())
    };
    let pairs = sets.flat_map(|set| Shape::ALL.iter().map(move |&shape| (shape, set)));
    pairs.flat_map(with_layouts)
}

fn style(ink: Ink, symbols: Symbols) -> Style {
    Style {
        ink,
        symbols,
        ..Style::default()
    }
}

/// A puzzle with every fifth cell empty, if the rules have a grid that is easy to find.
fn proven(rules: &Rules) -> Option<Proven> {
    let (shape, mut rng) = (rules.shape(), ChaCha8Rng::seed_from_u64(1));
    let mut solver = Solver::new(rules);
    let mut fill = || solver.fill(&Grid::blank(shape), &mut rng, Budget::steps(2_000));
    let mut givens = (0..5).find_map(|_| fill().ok()?)?;
    shape
        .cells()
        .step_by(5)
        .for_each(|cell| givens.set(cell, None));
    solve::prove(&Puzzle::new(rules.clone(), givens).ok()?).ok()
}

#[test]
fn every_size_rule_ink_and_symbol_set_reads_back() {
    let mut figures = Vec::new();
    for rules in all_rules() {
        // Drafts, because many of these rules have no grid, or none that is quickly found.
        let mut givens = Grid::blank(rules.shape());
        let digits = rules.shape().digits().iter().cycle();
        for (cell, digit) in rules.shape().cells().step_by(3).zip(digits) {
            givens.set(cell, Some(digit));
        }
        let puzzle = Puzzle::new(rules, givens).unwrap();
        for &ink in Ink::ALL {
            let drafts = Symbols::ALL
                .iter()
                .map(|&symbols| Figure::draft(&puzzle, style(ink, symbols)));
            figures.extend(drafts);
        }
    }
    assert_eq!(figures.len(), (5 * 24 + 48) * 12);
    assert_read_back(&figures, |_| Role::Puzzle);
}

#[test]
fn puzzles_answers_sheets_and_each_kind_of_picture_keep_their_roles() {
    let few_rules = |rules: &Rules| match rules.shape() {
        Shape::NINE => rules.set().iter().count() <= 2,
        _ => rules.set().is_empty(),
    };
    let mut figures = Vec::new();
    for (index, proven) in all_rules()
        .filter(few_rules)
        .filter_map(|rules| proven(&rules))
        .enumerate()
    {
        let shape = proven.puzzle().shape();
        let gaps = || {
            shape
                .cells()
                .step_by(5)
                .map(|cell| (cell, proven.solution().get(cell).unwrap()))
        };
        let given = proven.puzzle().givens().filled().take(1).collect();
        let marks = [
            Marks::default(),
            Marks {
                entries: gaps().collect(),
                ..Marks::default()
            },
            Marks {
                candidates: gaps().map(|(cell, _)| (cell, shape.digits())).collect(),
                ..Marks::default()
            },
            Marks {
                shaded: shape.cells().take(shape.size()).collect(),
                ..Marks::default()
            },
            Marks {
                circled: given,
                ..Marks::default()
            },
            Marks {
                struck: gaps().take(1).collect(),
                ..Marks::default()
            },
        ];
        for &ink in Ink::ALL {
            let style = style(ink, Symbols::ALL[index % Symbols::ALL.len()]);
            figures.extend([
                Figure::puzzle(&proven, style),
                Figure::answer(&proven, style),
            ]);
            figures.push(Figure::blank(proven.puzzle().rules(), style).unwrap());
            figures.extend(
                marks
                    .iter()
                    .map(|marks| Figure::picture(&proven, marks, style)),
            );
        }
    }
    assert!(figures.len() >= 12 * 18, "{}", figures.len());
    assert_read_back(&figures, |figure| match figure.role() {
        crate::figure::Role::Answer => Role::Answer,
        crate::figure::Role::Blank => Role::Sheet,
        crate::figure::Role::Picture => Role::Picture,
        _ => Role::Puzzle,
    });
}

const GRID: &str = "sudoku(0, 270pt)";

fn puzzle_and_answer() -> [Figure; 2] {
    let proven = proven(&Rules::classic(Shape::NINE)).unwrap();
    [Figure::puzzle, Figure::answer].map(|make| make(&proven, Style::default()))
}

/// The read-back of a template's body, which places the first of the figures alone.
fn verdict(body: &str, figures: &[Figure]) -> crate::Result<()> {
    let document = print(body, figures, KDP);
    let mut placed = document.placed().to_vec();
    placed.retain(|it| it.figure == 0);
    read_back(&document, &placed, figures)
}

#[test]
fn a_template_may_move_turn_scale_and_decorate_a_grid() {
    let boxes = "grid(columns: (90pt,) * 3, rows: 90pt, fill: (x, y) => if calc.even(x + y) { silver }, ..([],) * 9)";
    for harmless in [
        format!("#{GRID} #place(top, dx: 278pt, qr(0, 55pt)) #place(top, dy: 300pt, qr(0, 330pt))"),
        format!("#move(dx: 150pt, dy: 150pt, rotate(12deg, {GRID}))"),
        format!("#rotate(-90deg, block(fill: yellow, stroke: 2pt, inset: 4pt, {GRID}))"),
        format!("#scale(x: 60%, y: 80%, {GRID}) #rotate(180deg, {GRID})"),
        format!("#page(bleed: 9pt, fill: aqua, {GRID})"),
        format!("#place({boxes}) #{GRID}"),
        format!("#{GRID} #place(top, dy: 99pt, rotate(-30deg, text(70pt, silver)[PROOF]))"),
        format!("#{GRID} #place(top, dx: 3pt, dy: 3pt, text(7pt)[easy])"),
    ] {
        assert_eq!(
            verdict(&harmless, &puzzle_and_answer()),
            Ok(()),
            "{harmless}"
        );
    }
}

#[test]
fn a_template_that_crops_covers_or_adds_a_grid_fails() {
    let over = |x, y, body: &str| format!("#{GRID} #place(top, dx: {x}pt, dy: {y}pt, {body})");
    let patch = |x, y, width, height| {
        over(
            x,
            y,
            &format!("rect(width: {width}pt, height: {height}pt, fill: white)"),
        )
    };
    let diagonals = "grid(columns: (30pt,) * 9, rows: 30pt, fill: (x, y) => if x == y or x + y == 8 { silver }, ..([],) * 81)";
    for (harmful, words) in [
        (format!("#place(dx: 420pt, {GRID})"), "cropped"),
        (
            format!("#box(width: 200pt, height: 200pt, clip: true, place({GRID}))"),
            "cropped",
        ),
        (format!("#box(radius: 50%, clip: true, {GRID})"), "cropped"),
        (format!("#scale(x: -100%, {GRID})"), "mirrored"),
        (format!("#scale(10%, {GRID})"), "too small"),
        (patch(0, 0, 280, 280), "r1c2 is covered"),
        (patch(35, 5, 22, 22), "r1c2 is covered"),
        (patch(35, 5, 22, 9), "r1c2 is covered"),
        (patch(25, 5, 10, 22), "painted over"),
        (
            over(35, 15, "line(length: 20pt, stroke: 14pt + white)"),
            "r1c2 is covered",
        ),
        (
            format!(
                "#move(dx: 99pt, dy: 99pt, rotate(12deg, block[{}]))",
                patch(35, 5, 22, 22)
            ),
            "r1c2 is covered",
        ),
        (
            format!("#block(fill: cmyk(0%, 0%, 0%, 100%), {GRID})"),
            "r1c2 shows nothing",
        ),
        (over(10, 9, "text(19pt)[7]"), "r1c1 shows 7, not nothing"),
        (
            over(4, 4, "circle(radius: 11pt)"),
            "something is drawn in it",
        ),
        (format!("#place({diagonals}) #{GRID}"), "other rules"),
        (over(0, 0, "sudoku(1, 270pt)"), "r1c1"),
        (
            format!("#{GRID} #sudoku(1, 200pt)"),
            "not one of the book's",
        ),
        (
            format!("#{GRID} #move(dx: 99pt, dy: 60pt, rotate(20deg, sudoku(1, 200pt)))"),
            "not one of the book's",
        ),
    ] {
        let error = verdict(&harmful, &puzzle_and_answer()).expect_err(&harmful);
        assert!(error.message().contains(words), "{harmful}: {error}");
        assert_eq!(error.kind(), ErrorKind::Failed);
    }
}

#[test]
fn ink_that_is_not_the_placed_figure_fails() {
    let proven = proven(&Rules::classic(Shape::NINE)).unwrap();
    let draft = |rules: Rules, givens: &Grid| {
        [Figure::draft(
            &Puzzle::new(rules, givens.clone()).unwrap(),
            Style::default(),
        )]
    };
    let (rules, givens) = (proven.puzzle().rules(), proven.puzzle().givens());
    let printed = draft(rules.clone(), givens);
    let document = print(&format!("#{GRID}"), &printed, KDP);
    let failure = |document: &Document, placed: &[PaintedFigure], meant: &[Figure]| {
        read_back(document, placed, meant)
            .unwrap_err()
            .message()
            .to_owned()
    };
    let (cell, other) = (Cell::new(0, 1), givens.get(Cell::new(0, 2)));
    let mut misprinted = givens.clone();
    misprinted.set(cell, other);
    let jigsaw = RuleSet::CLASSIC.with(Rule::Kikagaku);
    let jigsaw = Rules::new(Shape::NINE, jigsaw, Some(layout(Shape::NINE, true))).unwrap();
    for (meant, words) in [
        (draft(rules.clone(), &misprinted), "r1c2"),
        (
            draft(rules.with(Rule::Diagonal).unwrap(), givens),
            "missing",
        ),
        (draft(jigsaw, givens), "missing"),
    ] {
        let message = failure(&document, document.placed(), &meant);
        assert!(message.contains(words), "{message}");
    }
    let empty = print("Nothing", &printed, KDP);
    assert!(failure(&empty, document.placed(), &printed).contains("missing"));
}

#[test]
fn a_booklet_is_read_back_where_its_pages_went() {
    let figures = puzzle_and_answer();
    let pages = format!("#rotate(90deg, {GRID}) #pagebreak() #scale(70%, sudoku(1, 300pt))");
    let single = print(&pages, &figures, KDP);
    let booklet = single.booklet(false);
    assert_eq!(read_back(&booklet, booklet.placed(), &figures), Ok(()));
    assert!(read_back(&booklet, single.placed(), &figures).is_err());
}

#[test]
fn a_page_can_be_looked_at() {
    let card = crate::render::typeset::Card::new(Figure::draft(
        &Puzzle::blank(Rules::classic(Shape::NINE)),
        Style::default(),
    ));
    let pdf = crate::render::typeset::sheet(&[card], &Default::default()).unwrap();
    let size = imagesize::blob_size(&scan::page_png(&pdf, 1, 36.0).unwrap()).unwrap();
    assert_eq!((size.width, size.height), (297, 420));
    assert!(scan::page_png(&pdf, 2, 36.0).is_err());
}

/// The usual budget would take seconds to spend.
#[test]
fn a_puzzle_that_spends_the_budget_is_a_finding() {
    let mut givens = Grid::blank(Shape::NINE);
    for (cell, digit) in Shape::NINE.cells().zip(Shape::NINE.digits().iter()) {
        givens.set(cell, Some(digit));
    }
    let puzzle = Puzzle::new(Rules::classic(Shape::NINE), givens).unwrap();
    let figures = [Figure::draft(&puzzle, Style::default())];
    let scan = recognise(&print("#sudoku(0, 430pt)", &figures, Least::default()));
    let printed: Vec<_> = scan.with_role(Role::Puzzle).collect();
    for (budget, kind) in [
        (Budget::steps(1), FindingKind::Unproven),
        (Budget::DEFAULT, FindingKind::SeveralSolutions),
    ] {
        let (puzzles, findings) = judge_puzzles(&printed, true, budget, &Unwatched).unwrap();
        let found: Vec<_> = findings.iter().map(|it| (it.page, it.kind)).collect();
        assert_eq!(found, [(1, kind)]);
        assert!(puzzles[0].grade.is_none());
    }
}
