//! The first step of a build: which puzzles the book has. They come from the lock, from files and
//! from the generator, in that order of preference.

mod avoid;
mod draft;
mod pick;
mod relock;
mod repeats;
mod stand_in;
mod supplied;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

pub(crate) use avoid::Avoided;

use self::draft::{ChapterPick, ChapterPicks};
use self::pick::Pick;
use super::file::{ChapterOrder, PuzzleSource};
use super::hint::Hint;
use super::lock::{Lock, Locked, LockedChapter, Stream};
use super::{Book, Files, Options, Relock};
use crate::equivalence::Seen;
use crate::error::{Control, phrase};
use crate::generate::{FoundPuzzle, Generator, derived_seed, too_few_answers};
use crate::logic::{Grade, Level};
use crate::solve::Proven;
use crate::{Error, Progress, Result};

/// The puzzles of a book, proven and graded. They serve every edition, and every change of layout.
#[derive(Debug)]
pub(crate) struct Selection {
    /// The lock with these puzzles, and the page counts of the earlier one.
    pub(super) lock: Lock,
    pub(super) earlier: Option<Lock>,
    /// The puzzles, in the order of the book.
    pub(super) puzzles: Arc<[ChosenPuzzle]>,
    /// How many of them have another grade than in the earlier lock.
    pub(super) regraded: usize,
    /// The text of a lock that must stay as it is.
    frozen: Option<String>,
    warnings: Vec<Error>,
    request: String,
}

#[derive(Debug)]
pub(super) struct ChosenPuzzle {
    pub proven: Proven,
    pub grade: Grade,
    pub credit: String,
    pub chapter: usize,
    hint: OnceLock<Hint>,
}

impl ChosenPuzzle {
    fn new(proven: Proven, grade: Grade, credit: String, chapter: usize) -> Self {
        Self {
            proven,
            grade,
            credit,
            chapter,
            hint: OnceLock::new(),
        }
    }

    fn of(pick: &Pick, chapter: usize) -> Self {
        let Locked { proven, credit, .. } = &pick.locked;
        Self::new(proven.clone(), *pick.grade(), credit.clone(), chapter)
    }

    pub(super) fn hint(&self) -> &Hint {
        self.hint
            .get_or_init(|| Hint::of(&self.proven, &self.grade))
    }
}

impl Selection {
    /// Whether `book` asks for the puzzles that these were chosen for, so that only its layout
    /// can differ. What its files hold is not looked at.
    pub(crate) fn suits(&self, book: &Book) -> bool {
        self.request == request(book)
    }

    /// What is doubtful about the puzzles or the lock.
    pub(crate) fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The lock after the book, or an edition of it, has been laid out on so many pages.
    pub(crate) fn lock_text(&self, book: &Book, edition: Option<&str>, pages: usize) -> String {
        let next = || self.next_lock(book, edition, pages).to_string();
        self.frozen.clone().unwrap_or_else(next)
    }

    /// What choosing again from that lock would give, without the work.
    pub(crate) fn kept(&self, book: &Book, edition: Option<&str>, pages: usize) -> Self {
        let lock = self.next_lock(book, edition, pages);
        Self {
            earlier: Some(lock.clone()),
            lock,
            puzzles: Arc::clone(&self.puzzles),
            regraded: 0,
            frozen: self.frozen.clone(),
            warnings: self.warnings.clone(),
            request: self.request.clone(),
        }
    }

    fn next_lock(&self, book: &Book, edition: Option<&str>, pages: usize) -> Lock {
        let mut lock = self.lock.clone();
        // A selection outlives changes of the titles.
        lock.title = book.design.imprint.full_title();
        for (chapter, look) in lock.chapters.iter_mut().zip(&book.design.chapters) {
            chapter.title.clone_from(&look.title);
        }
        match edition {
            Some(name) => lock.editions.extend([(name.to_owned(), pages)]),
            None => lock.pages = Some(pages),
        }
        lock
    }

    /// How many puzzles are not in the earlier lock, how many of that are gone, and whether any
    /// has another number.
    pub(super) fn changes(&self) -> (usize, usize, bool) {
        let earlier = self.earlier.iter().flat_map(Lock::puzzles);
        let earlier: HashMap<_, _> = earlier.map(Locked::puzzle).zip(0..).collect();
        let numbered = self.lock.puzzles().enumerate();
        let moved = numbered.filter_map(|(now, it)| Some(*earlier.get(it.puzzle())? != now));
        let moved: Vec<bool> = moved.collect();
        let kept = moved.len();
        (
            self.puzzles.len() - kept,
            earlier.len() - kept,
            moved.contains(&true),
        )
    }
}

/// Everything in a book file that [`choose`] heeds.
fn request(book: &Book) -> String {
    let chapters = book.chapters.iter().map(|chapter| {
        let claims = match &chapter.source {
            PuzzleSource::Supplied(supply) => Some((supply.level, &supply.rating)),
            PuzzleSource::Drawn(_) => None,
        };
        (&chapter.id, &chapter.settings, chapter.count(), claims)
    });
    let avoid: Vec<_> = book.avoid.iter().map(|it| &it.value).collect();
    let seed = book.seed.as_ref().map(|seed| seed.value);
    format!("{seed:?} {avoid:?} {:?}", chapters.collect::<Vec<_>>())
}

/// Chooses the puzzles of a book, keeping those of its `lock`. Before a long run of the generator,
/// `rehearse` sees the book with stand-ins, and can refuse it.
pub(super) fn choose(
    book: &Book,
    lock: Option<&str>,
    files: &dyn Files,
    options: &Options,
    progress: &dyn Progress,
    rehearse: impl FnOnce(&[ChosenPuzzle]) -> Result<()>,
) -> Result<Selection> {
    let earlier = lock.map(|text| Lock::parse(&book.lock_name(), text));
    let earlier = earlier.transpose()?;
    let mut warnings = Vec::new();
    let seed = seed(book, earlier.as_ref(), options, &mut warnings);
    let mut avoided = avoid::read(book, files, &mut warnings)?;
    let relocking = (&options.relock, seed);
    let mut draft = ChapterPicks::new(book, earlier.as_ref(), relocking, files, &mut warnings)?;
    draft.make_way_for(&avoided)?;
    draft.drop_shared_answers(&avoided);
    draft.refuse_drops()?;
    if options.locked {
        draft.refuse_additions()?;
    }
    draft.refuse_repeats(&mut avoided, &mut warnings)?;
    draft.grade(progress, &mut warnings)?;
    warnings.extend(draft.recredited());
    let mut regraded = 0;
    if let Some((count, change)) = draft.regraded() {
        if options.locked {
            return Err(change.advise(phrase![
                "build without ",
                Control::Setting("locked"),
                " to print and keep the new grade"
            ]));
        }
        warnings.push(change.hint("the book prints the new grade, and the lock now keeps it"));
        regraded = count;
    }

    let mut parts = draft.parts;
    if is_long_work(&parts) {
        let words = &book.edition(options.edition.as_deref())?.words;
        let levels = Level::ALL.iter().copied();
        let narrowest = levels.min_by_key(|level| words.get(level.name()).chars().count());
        let puzzles = narrowest.and_then(|level| stand_in::puzzles(&parts, level));
        puzzles.map_or(Ok(()), |puzzles| rehearse(&puzzles))?;
    }
    warnings.extend(generate(
        book,
        &mut parts,
        seed,
        &mut avoided.seen,
        progress,
    )?);
    let chapters = parts.into_iter().map(|it| (it.stream, it.picks)).collect();
    Ok(Selection {
        regraded,
        frozen: lock.filter(|_| options.locked).map(str::to_owned),
        ..select(book, chapters, earlier, seed, options, warnings)
    })
}

/// Whether the missing puzzles may take a noticeable time. If not, the real layout refuses as soon
/// as a rehearsal would, and a book that builds is not laid out twice.
fn is_long_work(parts: &[ChapterPick]) -> bool {
    const QUICKLY_MADE: usize = 250;
    let mut missing = 0;
    for part in parts.iter().filter(|it| it.is_short()) {
        match &part.chapter.source {
            PuzzleSource::Drawn(it) if it.order.is_plain() => {
                missing += it.count - part.picks.len()
            }
            _ => return true,
        }
    }
    missing > QUICKLY_MADE
}

/// The seed of new chapters. A lock's seed gives way to the book's only when it is relocked.
fn seed(book: &Book, lock: Option<&Lock>, options: &Options, warnings: &mut Vec<Error>) -> u64 {
    match (&book.seed, lock) {
        (Some(seed), Some(lock))
            if seed.value != lock.seed && options.relock == Relock::Nothing =>
        {
            let message = format!("the lock keeps the puzzles of seed {}", lock.seed);
            warnings.push((seed.spot.error(message)).advise(phrase![
                Control::Setting("relock"),
                " draws new ones from this seed"
            ]));
            lock.seed
        }
        (Some(seed), _) => seed.value,
        (None, Some(lock)) => lock.seed,
        (None, None) => options.fresh_seed,
    }
}

/// Fills each generated chapter up to its count. Warns of those that run out of answers.
fn generate(
    book: &Book,
    parts: &mut [ChapterPick],
    seed: u64,
    seen: &mut Seen,
    progress: &dyn Progress,
) -> Result<Vec<Error>> {
    number_streams(parts, seed);
    // Every order is checked before the first is filled.
    let mut jobs = Vec::new();
    for part in parts {
        let chapter = part.chapter;
        if let (PuzzleSource::Drawn(drawing), Some(stream)) = (&chapter.source, &mut part.stream)
            && part.picks.len() < drawing.count
        {
            let generator = Generator::new(&drawing.order, generator_seed(book, drawing, stream));
            let generator = generator.map_err(|error| chapter.spot.blame(error))?;
            jobs.push((chapter, drawing, generator, stream, &mut part.picks));
        }
    }
    let mut warnings = Vec::new();
    for (chapter, drawing, generator, stream, picks) in jobs {
        let (kept, start) = (picks.len(), drawing.skip + stream.drawn);
        let missing = (drawing.count - kept) as u64;
        let pick = |_, found: FoundPuzzle| {
            let grade = found.grade();
            Pick::generated(found.proven, grade)
        };
        let shared = generator.run_with(start..start + missing, seen, progress, pick, |pick| {
            picks.push(pick);
            Ok(())
        });
        let shared = shared.map_err(|error| chapter.spot.blame(error))?;
        warnings.extend(too_few_answers(shared).map(|it| chapter.spot.blame(it)));
        stream.drawn += missing;
        picks[kept..].sort_by(|a, b| a.grade().effort.total_cmp(&b.grade().effort));
    }
    Ok(warnings)
}

/// Gives each new generated chapter the first stream that none with its settings has.
fn number_streams(parts: &mut [ChapterPick], seed: u64) {
    for index in 0..parts.len() {
        let chapter = parts[index].chapter;
        if chapter.count().is_none() || parts[index].stream.is_some() {
            continue;
        }
        let alike = parts
            .iter()
            .filter(|it| it.chapter.settings == chapter.settings);
        let taken: HashSet<u64> = alike.filter_map(|it| Some(it.stream?.number)).collect();
        parts[index].stream = (0..).find(|it| !taken.contains(it)).map(|number| Stream {
            seed,
            number,
            drawn: 0,
        });
    }
}

/// Volumes that share a seed through `extends` still get puzzles of their own.
fn generator_seed(book: &Book, drawing: &ChapterOrder, stream: &Stream) -> u64 {
    let names = [
        book.design.imprint.volume.trim(),
        &stream.number.to_string(),
    ];
    (drawing.seed).unwrap_or_else(|| names.into_iter().fold(stream.seed, derived_seed))
}

fn select(
    book: &Book,
    chapters: Vec<(Option<Stream>, Vec<Pick>)>,
    earlier: Option<Lock>,
    seed: u64,
    options: &Options,
    mut warnings: Vec<Error>,
) -> Selection {
    let title = book.design.imprint.full_title();
    if let Some(lock) = earlier.as_ref().filter(|lock| lock.title != title) {
        let (name, other) = (book.lock_name(), &lock.title);
        let message = format!("{name} was made for \"{other}\": it was probably copied");
        warnings.push(Error::new(message).hint(
            "this book has the same puzzles as that one; \
             for others, delete the lock and change the seed",
        ));
    }
    let mut lock = Lock {
        title,
        date: (earlier.as_ref()).map_or(options.today.clone(), |lock| lock.date.clone()),
        seed,
        pages: earlier.as_ref().and_then(|lock| lock.pages),
        editions: (earlier.as_ref()).map_or(BTreeMap::new(), |lock| lock.editions.clone()),
        chapters: Vec::new(),
    };
    let mut puzzles = Vec::new();
    for (index, (stream, picks)) in chapters.into_iter().enumerate() {
        puzzles.extend(picks.iter().map(|pick| ChosenPuzzle::of(pick, index)));
        lock.chapters.push(LockedChapter {
            id: book.chapters[index].id.clone(),
            title: book.design.chapters[index].title.clone(),
            settings: book.chapters[index].settings.clone(),
            stream,
            puzzles: picks.into_iter().map(Pick::into_locked).collect(),
        });
    }
    Selection {
        lock,
        earlier,
        puzzles: puzzles.into(),
        regraded: 0,
        frozen: None,
        warnings,
        request: request(book),
    }
}
