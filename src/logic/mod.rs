//! Solving as a person does: steps, rating, effort and level.
