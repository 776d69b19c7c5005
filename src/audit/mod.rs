//! Scanned grids to findings.
