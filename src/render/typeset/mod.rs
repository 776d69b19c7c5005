//! Pages, laid out by typst.
