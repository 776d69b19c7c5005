//! Choices that flags and book files spell by name.

/// `FromStr` and `Display` for a type with `ALL` and `name()`. `$what` is what an error calls it.
macro_rules! spelled_by_name {
    ($choice:ty, $what:literal) => {
        impl std::str::FromStr for $choice {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                let all = Self::ALL.iter().copied();
                (all.clone()
                    .find(|choice| choice.name().eq_ignore_ascii_case(name)))
                .ok_or_else(|| $crate::Error::unknown($what, name, all.map(Self::name)))
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use spelled_by_name;

/// An enum with `ALL`, `name()`, `FromStr` and `Display`.
#[cfg(feature = "figure")]
macro_rules! named_choice {
    ($(#[$about:meta])* $visibility:vis $choice:ident, $what:literal {
        $($(#[$note:meta])* $case:ident = $name:literal,)+
    }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize)]
        #[non_exhaustive]
        $visibility enum $choice {
            $($(#[$note])* #[serde(rename = $name)] $case,)+
        }

        impl $choice {
            /// Every choice.
            $visibility const ALL: &[Self] = &[$(Self::$case),+];

            /// Its name in a book file.
            $visibility fn name(self) -> &'static str {
                match self {
                    $(Self::$case => $name,)+
                }
            }
        }

        $crate::choice::spelled_by_name!($choice, $what);
    };
}

#[cfg(feature = "figure")]
pub(crate) use named_choice;
