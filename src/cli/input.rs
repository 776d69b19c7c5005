//! The files, rule flags and format that every reading command takes.
