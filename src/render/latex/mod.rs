//! LaTeX: the page of Sudoku Maker's `sudoku_as_tex`, and fragments to `\input`.

mod font;
mod table;
mod text;
mod tikz;

pub(crate) use font::TexFonts;
pub(crate) use text::{beyond_pdflatex, escaped, needs_shaping};
pub use tikz::tikz;

use super::Caption;

use crate::figure::Figure;

/// `\maketitle` works once. This sets the same block on any number of pages.
const TITLE_BLOCK: &str = r"\makeatletter
\newcommand{\sudokutitle}{\clearpage\@maketitle}
\makeatother
";

/// What a page has left under its title, less room for a note.
const HEIGHT_LEFT: &str = r"\the\dimexpr\pagegoal-\pagetotal-70pt\relax";

/// The table where it can show the figure, or else the TikZ picture, about as wide at this type size.
pub(crate) fn fragment(figure: &Figure) -> String {
    grid(figure, "28ex")
}

fn grid(figure: &Figure, width: &str) -> String {
    if table::can_show(figure) {
        return table::table(figure);
    }
    tikz::computed(figure, width)
}

/// A document with a page for each figure. The captions are LaTeX already.
pub(crate) fn document(pages: &[(Figure, Caption)], fonts: Option<&impl TexFonts>) -> String {
    let mut tex = String::from("\\documentclass[12pt]{article}\n\\usepackage{xcolor}\n");
    if !pages.iter().all(|(figure, _)| table::can_show(figure)) {
        tex += "\\usepackage{tikz}\n";
    }
    if fonts.is_some() {
        tex += "% Compile this with lualatex or xelatex.\n\\usepackage{fontspec}\n";
    }

    let make_title = if pages.len() > 1 {
        tex += TITLE_BLOCK;
        r"\sudokutitle"
    } else {
        r"\maketitle"
    };
    tex += "\\begin{document}\n";
    tex.extend(
        pages
            .iter()
            .map(|(figure, caption)| page(figure, caption, make_title, fonts)),
    );
    tex + "\\end{document}\n"
}

fn page(
    figure: &Figure,
    caption: &Caption,
    make_title: &str,
    fonts: Option<&impl TexFonts>,
) -> String {
    let [title, author, date, note] = caption.texts();
    let is_large = figure.rules().shape().extent() > 9;
    let widest = if is_large {
        r"\linewidth"
    } else {
        r"0.8\linewidth"
    };
    let grid = grid(
        figure,
        &format!(r"max(0.5\linewidth, min({widest}, {HEIGHT_LEFT}))"),
    );
    let grid = match fonts {
        Some(fonts) => fonts.grid(grid, figure),
        None => grid,
    };
    let note = match note {
        "" => String::new(),
        _ => format!("\\par\\normalsize\\bigskip {note}\n"),
    };
    format!(
        r"
\title{{{title}}}
\author{{{author}}}
\date{{{date}}}
{make_title}
\thispagestyle{{empty}}
{{\Huge
\begin{{center}}
{grid}{note}\end{{center}}}}
"
    )
}
