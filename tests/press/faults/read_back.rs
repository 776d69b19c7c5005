//! Every grid of a PDF is read as what it is.
