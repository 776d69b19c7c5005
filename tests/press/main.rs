//! The programs, and the pages and books that they make.

mod printout;
mod support;
mod systems;

mod anti_knight;
mod audit;
mod books;
mod clues;
mod convert;
mod covers;
mod faults;
mod generating;
mod logic;
mod manners;
mod manual;
mod overlap;
mod reading;
mod sheets;
mod solving;
mod studio;
