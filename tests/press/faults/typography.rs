//! Users' text and fonts print as they are given.
