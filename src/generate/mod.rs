//! Puzzles made to order.
