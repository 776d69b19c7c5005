//! What a printer does not take is converted, or named.
