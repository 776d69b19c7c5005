//! A PDF back to the grids on its pages.
