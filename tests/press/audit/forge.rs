//! PDFs written operator by operator, with no part of our own writer.

use std::fmt::Write;

/// The side of a cell.
pub const CELL: f64 = 24.0;

/// A 6x9 inch book. `/F` is Helvetica, not embedded; `/T` is a Type 3 font with no Unicode map.
pub struct Forge {
    pub pages: Vec<String>,
    /// More entries for each page's dictionary, or others.
    pub page_entries: String,
    /// The operators of the form `/Form`.
    pub form: String,
}

impl Forge {
    pub fn new(pages: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            pages: pages.into_iter().map(Into::into).collect(),
            page_entries: "/MediaBox [0 0 432 648]".into(),
            form: String::new(),
        }
    }

    pub fn pdf(&self) -> String {
        const FIRST_PAGE: usize = 8;
        let stream = |entries: &str, data: &str| {
            format!(
                "<< {entries} /Length {} >>\nstream\n{data}\nendstream",
                data.len()
            )
        };
        let names = "zero one two three four five six seven eight nine".split(' ');
        let kids = (0..self.pages.len()).map(|index| format!("{} 0 R ", FIRST_PAGE + 2 * index));
        let resources = "/Resources << /Font << /F 3 0 R /T 4 0 R >> /XObject << /Form 6 0 R /Scan 7 0 R >> \
                         /ExtGState << /Faint << /ca 0.2 >> /Clear << /ca 0 >> >> >>";
        let mut objects = vec![
            "<< /Type /Catalog /Pages 2 0 R >>".into(),
            format!(
                "<< /Type /Pages /Count {} /Kids [{}] {resources} >>",
                self.pages.len(),
                kids.collect::<String>()
            ),
            "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>".into(),
            format!(
                "<< /Type /Font /Subtype /Type3 /FontBBox [0 0 556 700] /FontMatrix [.001 0 0 .001 0 0] \
                 /FirstChar 48 /LastChar 57 /Widths [{}] /Encoding << /Differences [48 {}] >> /CharProcs << {} >> >>",
                "556 ".repeat(10),
                names
                    .clone()
                    .map(|name| format!("/{name} "))
                    .collect::<String>(),
                names
                    .map(|name| format!("/{name} 5 0 R "))
                    .collect::<String>(),
            ),
            stream("", "556 0 50 0 500 700 d1 50 0 450 700 re f"),
            stream("/Subtype /Form /BBox [-999 -999 999 999]", &self.form),
            stream(
                "/Subtype /Image /Width 91 /Height 91 /BitsPerComponent 8 /ColorSpace /DeviceGray /Filter /ASCIIHexDecode",
                &ruled_pixels(),
            ),
        ];
        for content in &self.pages {
            let (entries, next) = (&self.page_entries, objects.len() + 2);
            objects.push(format!(
                "<< /Type /Page /Parent 2 0 R {entries} /Contents {next} 0 R >>"
            ));
            objects.push(stream("", content));
        }
        let (mut file, mut table) = (String::from("%PDF-1.7\n"), String::new());
        for (number, object) in (1..).zip(&objects) {
            writeln!(table, "{:010} 00000 n ", file.len()).unwrap();
            writeln!(file, "{number} 0 obj\n{object}\nendobj").unwrap();
        }
        let (size, start) = (objects.len() + 1, file.len());
        format!(
            "{file}xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{start}\n%%EOF\n"
        )
    }
}

/// The image `/Scan`: an empty 9x9 grid.
fn ruled_pixels() -> String {
    let pixel = |index: usize| {
        if (index % 91).is_multiple_of(10) || (index / 91).is_multiple_of(10) {
            "00"
        } else {
            "FF"
        }
    };
    (0..91 * 91).map(pixel).collect()
}

/// A PDF with one of these drawings on each page.
pub fn book(drawings: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    Forge::new(drawings.into_iter().map(|it| at(100.0, 500.0, it.as_ref()))).pdf()
}

/// A drawing with its top left corner here. Its own y runs down.
pub fn at(x: f64, y: f64, drawing: &str) -> String {
    format!("q 1 0 0 -1 {x} {y} cm {drawing} Q\n")
}

/// A 9x9 grid as most programs draw it.
pub fn grid(cells: &str) -> String {
    lines(9, (3, 3)) + &digits(cells)
}

pub fn lines(size: usize, (height, width): (usize, usize)) -> String {
    let weight = |line: usize, step| if line.is_multiple_of(step) { 2 } else { 1 };
    let side = CELL * size as f64;
    let both = |line| {
        let (at, level, upright) = (
            CELL * line as f64,
            weight(line, height),
            weight(line, width),
        );
        format!("{level} w 0 {at} m {side} {at} l S {upright} w {at} 0 m {at} {side} l S\n")
    };
    (0..=size).map(both).collect()
}

pub fn digits(cells: &str) -> String {
    texts(
        &cells
            .chars()
            .map(|it| it.to_string().replace('.', ""))
            .collect::<Vec<_>>(),
    )
}

/// The texts of a square's cells.
pub fn texts(cells: &[String]) -> String {
    each_cell(cells.len().isqrt(), |index, x, y| {
        text(
            x + CELL / 2.0 - 3.9 * cells[index].len() as f64,
            y + 17.0,
            14.0,
            &cells[index],
        )
    })
}

pub fn text(x: f64, y: f64, size: f64, text: &str) -> String {
    format!("BT /F {size} Tf 1 0 0 -1 {x} {y} Tm ({text}) Tj ET\n")
}

/// What `draw` makes of each cell's index and top left corner.
pub fn each_cell(size: usize, draw: impl Fn(usize, f64, f64) -> String) -> String {
    let place = |line: usize| CELL * line as f64;
    (0..size * size)
        .map(|index| draw(index, place(index % size), place(index / size)))
        .collect()
}

/// Fills each cell of a 9x9 grid with the grey, from 0 to 1, that its row and column give.
pub fn shading(grey: impl Fn(usize, usize) -> f64) -> String {
    each_cell(9, |index, x, y| {
        format!(
            "q {} g {x} {y} {CELL} {CELL} re f Q\n",
            grey(index / 9, index % 9)
        )
    })
}

pub fn shaded(is_shaded: impl Fn(usize, usize) -> bool) -> String {
    shading(|row, column| if is_shaded(row, column) { 0.85 } else { 1.0 })
}

pub fn diagonals() -> String {
    shaded(|row, column| row == column || row + column == 8)
}
