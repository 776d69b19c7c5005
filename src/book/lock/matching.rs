//! Which chapter of a lock belongs to which chapter of the book.

/// What a chapter is known by. Its title is no part of that.
#[derive(Debug, Clone, Copy)]
pub(in crate::book) struct Identity<'a, S> {
    pub id: Option<&'a str>,
    pub settings: S,
    pub count: Option<usize>,
}

/// For each chapter of the book, its chapter in the lock: by id, or else by its settings and its
/// order among the chapters with those settings.
pub(in crate::book) fn pair<S: PartialEq>(
    book: &[Identity<S>],
    lock: &[Identity<S>],
) -> Vec<Option<usize>> {
    let by_id = |chapter: &Identity<S>| {
        let id = chapter.id?;
        lock.iter().position(|locked| locked.id == Some(id))
    };
    let mut pairs: Vec<_> = book.iter().map(by_id).collect();
    for (first, chapter) in book.iter().enumerate() {
        if book[..first]
            .iter()
            .any(|earlier| earlier.settings == chapter.settings)
        {
            continue;
        }
        let alike = |other: &Identity<S>| other.settings == chapter.settings;
        let ours = (0..book.len()).filter(|&at| alike(&book[at]) && pairs[at].is_none());
        let theirs = (0..lock.len()).filter(|&at| alike(&lock[at]) && !pairs.contains(&Some(at)));
        for (ours, theirs) in pair_alike(book, ours.collect(), lock, theirs.collect()) {
            pairs[ours] = Some(theirs);
        }
    }
    pairs
}

fn pair_alike<S>(
    book: &[Identity<S>],
    mut ours: Vec<usize>,
    lock: &[Identity<S>],
    theirs: Vec<usize>,
) -> Vec<(usize, usize)> {
    // Where there are more chapters than before, those with an id that the lock has never seen
    // are the new ones.
    while ours.len() > theirs.len()
        && let Some(new) = ours.iter().rposition(|&at| book[at].id.is_some())
    {
        ours.remove(new);
    }
    let in_order: Vec<_> = ours.iter().copied().zip(theirs.iter().copied()).collect();
    let shrinks = |&(ours, theirs): &(usize, usize)| book[ours].count < lock[theirs].count;
    if !in_order.iter().any(shrinks) {
        return in_order;
    }
    // Chapters that were only moved, or had a shorter one put before them, keep their counts.
    let same_count = |&locked: &usize| {
        let found = ours
            .iter()
            .position(|&at| book[at].count == lock[locked].count)?;
        Some((ours.remove(found), locked))
    };
    let moved: Option<Vec<_>> = theirs.iter().map(same_count).collect();
    moved.unwrap_or(in_order)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Chapters as `settings:count` or `settings:count:id`; pairs as the lock's index or `-`.
    fn pairs(book: &str, lock: &str) -> String {
        fn identities(text: &str) -> Vec<Identity<'_, &str>> {
            let parts = text.split(' ').map(|chapter| chapter.split(':'));
            let identities = parts.map(|mut parts| Identity {
                settings: parts.next().unwrap(),
                count: parts.next().unwrap().parse().ok(),
                id: parts.next(),
            });
            identities.collect()
        }
        let pairs = pair(&identities(book), &identities(lock));
        let shown = |pair: Option<usize>| pair.map_or("-".into(), |at| at.to_string());
        pairs.into_iter().map(shown).collect()
    }

    #[test]
    fn chapters_are_found_by_their_settings_wherever_they_go() {
        assert_eq!(pairs("hard:5 medium:5 easy:9", "easy:5 hard:5"), "1-0");
    }

    #[test]
    fn equal_chapters_go_in_order_even_when_a_count_is_raised_to_another() {
        assert_eq!(pairs("easy:20 easy:30", "easy:10 easy:20"), "01");
    }

    #[test]
    fn equal_chapters_that_only_moved_lose_nothing() {
        assert_eq!(pairs("easy:10 easy:20", "easy:20 easy:10"), "10");
        assert_eq!(pairs("easy:5 easy:20", "easy:20"), "-0");
    }

    #[test]
    fn a_longer_chapter_before_equal_ones_goes_in_order_unless_it_has_an_id() {
        let lock = "easy:10 easy:10";
        assert_eq!(pairs("easy:20 easy:10 easy:10", lock), "01-");
        assert_eq!(pairs("easy:20:new easy:10 easy:10", lock), "-01");
    }

    #[test]
    fn an_id_decides_before_settings_and_order() {
        assert_eq!(pairs("easy:5:b easy:5:a", "easy:5:a easy:5:b"), "10");
        assert_eq!(pairs("hard:5:a easy:5", "easy:5:a"), "0-");
        assert_eq!(pairs("easy:5:new easy:5", "easy:5"), "-0");
    }

    #[test]
    fn an_id_can_be_added_and_taken_away() {
        assert_eq!(pairs("easy:5:a easy:5", "easy:5 easy:5:b"), "01");
    }
}
