//! The programs, and the pages and books that they make.

mod support;

mod manners;
