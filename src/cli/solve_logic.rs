//! `solve --method logic` and `--method passes`.
