//! The words around a single grid.

/// What stands above and below a grid. An empty text is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Caption {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) date: String,
    /// The level and the source, below the grid.
    pub(crate) note: String,
}

impl Caption {
    pub(crate) fn texts(&self) -> [&str; 4] {
        [&self.title, &self.author, &self.date, &self.note]
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.texts().iter().all(|text| text.is_empty())
    }
}

/// The texts that are not empty, on one line with dots between them.
pub(crate) fn dotted<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).collect();
    texts.join(" · ")
}
