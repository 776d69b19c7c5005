//! The programs, and the pages and books that they make.

mod printout;
mod support;

mod logic;
mod audit;
mod manners;
mod sheets;
mod solving;
