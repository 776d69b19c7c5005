//! The first step of a build: which puzzles the book has. They come from the lock, from files and
//! from the generator, in that order of preference.

mod avoid;
mod dated;
mod draft;
mod pick;
mod relock;
mod repeats;
mod revision;
mod selection;
mod stand_in;
mod supplied;

use std::collections::{BTreeMap, HashSet};

pub(crate) use avoid::Avoided;
pub(crate) use revision::Revision;
pub(super) use selection::ChosenPuzzle;
pub(crate) use selection::Selection;

use self::draft::{ChapterPick, ChapterPicks, Terms};
use self::pick::Pick;
use self::revision::Guard;
use self::selection::request;
use super::file::{ChapterOrder, PuzzleSource};
use super::lock::{Lock, Locked, LockedChapter, Stream};
use super::{Book, Files, Options, Relock};
use crate::equivalence::Seen;
use crate::error::{Control, phrase, technical};
use crate::generate::{FoundPuzzle, Generator, derived_seed, too_few_answers};
use crate::logic::Level;
use crate::{Error, Progress, Result};

/// Chooses the puzzles of a book, keeping those of its `lock`. Before a long run of the generator,
/// `rehearse` sees the book with stand-ins, and can refuse it.
pub(super) fn choose(
    book: &Book,
    (lock, revision): (Option<&str>, Option<&Revision>),
    files: &dyn Files,
    options: &Options,
    progress: &dyn Progress,
    rehearse: impl FnOnce(&[ChosenPuzzle]) -> Result<()>,
) -> Result<Selection> {
    let earlier = lock.map(|text| Lock::parse(&book.lock_name(), text));
    let earlier = earlier.transpose()?;
    let guard = revision.map(|it| Guard::new(book, it)).transpose()?;
    let guard = guard.as_ref();
    guard.map_or(Ok(()), |it| it.refuse_other_volume(book))?;
    let mut warnings = Vec::new();
    let is_relocked = options.relock != Relock::Nothing || guard.is_some();
    let terms = Terms {
        relock: &options.relock,
        guard,
        seed: seed(book, earlier.as_ref(), is_relocked, &mut warnings)
            .unwrap_or(options.fresh_seed),
        is_other_volume: (guard.zip(earlier.as_ref()))
            .is_some_and(|(it, lock)| it.is_other_volume(book, lock)),
    };
    let mut avoided = avoid::read(book, files, &mut warnings)?;
    let avoided_count = avoided.counts().0;

    let mut draft = ChapterPicks::new(book, earlier.as_ref(), &terms, files, &mut warnings)?;
    let replaced = draft.vacate(&options.replace)?;
    if let Some(guard) = guard {
        guard.make_way_for(&mut draft, &avoided)?;
        draft.make_way_for(&avoided)?;
        // One that the lock lacks, as after an undo, may yet be generated again.
        let locked: HashSet<_> = earlier
            .iter()
            .flat_map(Lock::puzzles)
            .map(Locked::puzzle)
            .collect();
        guard.refuse_losses(&draft, |it| locked.contains(it))?;
        warnings.extend(unheeded_seed(book, &draft, terms.seed));
    } else {
        draft.make_way_for(&avoided)?;
        draft.drop_shared_answers(&avoided);
        draft.refuse_drops(&replaced)?;
    }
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

    if is_long_work(&draft.parts) {
        let words = &book.edition(options.edition.as_deref())?.words;
        let levels = Level::ALL.iter().copied();
        let narrowest = levels.min_by_key(|level| words.get(level.name()).chars().count());
        let puzzles = narrowest.and_then(|level| stand_in::puzzles(&draft.parts, level));
        puzzles.map_or(Ok(()), |puzzles| rehearse(&dated::by_month(puzzles)))?;
    }
    for pick in &replaced {
        avoided.seen.puzzles.insert_print(pick.print());
    }
    let (parts, seen) = (&mut draft.parts, &mut avoided.seen);
    warnings.extend(dated::generate(
        book,
        parts,
        (earlier.as_ref(), terms.seed),
        seen,
        progress,
    )?);
    warnings.extend(generate(
        book,
        &mut draft.parts,
        &terms,
        &mut avoided.seen,
        progress,
    )?);
    guard.map_or(Ok(()), |it| it.refuse_losses(&draft, |_| true))?;

    let copied = earlier
        .as_ref()
        .filter(|_| !guard.is_some_and(Guard::knows_the_lock));
    warnings.extend(copied.and_then(|lock| other_title(book, lock)));

    let selection = select(book, draft, &terms, (earlier.as_ref(), &options.today));
    Ok(Selection {
        earlier,
        regraded,
        avoided: avoided_count,
        frozen: lock.filter(|_| options.locked).map(str::to_owned),
        warnings,
        ..selection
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
            PuzzleSource::Dated(it) if it.week.values().all(|day| day.order.is_plain()) => {
                missing += it.dates.len() - part.picks.len()
            }
            _ => return true,
        }
    }
    missing > QUICKLY_MADE
}

/// The seed of new chapters, if there is one yet. A lock's seed gives way to the book's only when
/// it is relocked.
fn seed(
    book: &Book,
    lock: Option<&Lock>,
    is_relocked: bool,
    warnings: &mut Vec<Error>,
) -> Option<u64> {
    match (&book.seed, lock) {
        (Some(seed), Some(lock)) if seed.value != lock.seed && !is_relocked => {
            let message = format!("the lock keeps the puzzles of seed {}", lock.seed);
            warnings.push((seed.spot.error(message)).advise(phrase![
                Control::Setting("relock"),
                " draws new ones from this seed"
            ]));
            Some(lock.seed)
        }
        (Some(seed), _) => Some(seed.value),
        (None, lock) => lock.map(|it| it.seed),
    }
}

/// Says so if protected puzzles keep a chapter from following the book's seed.
fn unheeded_seed(book: &Book, draft: &ChapterPicks, seed: u64) -> Option<Error> {
    let mut streams = draft.parts.iter().filter_map(|it| it.stream);
    let (written, old) = (
        book.seed.as_ref()?,
        streams.find(|it| it.seed != seed)?.seed,
    );
    let message = format!("the chapters with protected puzzles keep those of seed {old}");
    Some(written.spot.error(message))
}

fn other_title(book: &Book, lock: &Lock) -> Option<Error> {
    let (name, other) = (book.lock_name(), &lock.title);
    let message = format!("{name} was made for \"{other}\": it was probably copied");
    (*other != book.full_title()).then(|| {
        Error::new(message).advise(phrase![
            "this book has the same puzzles as that one",
            technical("; for others, delete the lock and change the seed", "")
        ])
    })
}

/// Fills each generated chapter up to its count. Warns of those that run out of answers.
fn generate(
    book: &Book,
    parts: &mut [ChapterPick],
    terms: &Terms,
    seen: &mut Seen,
    progress: &dyn Progress,
) -> Result<Vec<Error>> {
    number_streams(parts, terms.seed);
    // Every order is checked before the first is filled.
    let mut jobs = Vec::new();
    for part in parts.iter_mut().filter(|it| it.is_short()) {
        let chapter = part.chapter;
        if let (PuzzleSource::Drawn(drawing), Some(stream)) = (&chapter.source, part.stream) {
            let generator = Generator::new(&drawing.order, generator_seed(book, drawing, &stream));
            let generator = generator.map_err(|error| chapter.spot.blame(error))?;
            jobs.push((part, drawing, generator, stream));
        }
    }
    let mut warnings = Vec::new();
    for (part, drawing, generator, stream) in jobs {
        let (start, missing) = (
            drawing.skip + stream.drawn,
            (drawing.count - part.picks.len()) as u64,
        );
        let pick = |_, found: FoundPuzzle| {
            let grade = found.grade();
            Pick::generated(found.proven, grade)
        };
        let mut new = Vec::new();
        let shared = generator.run_with(start..start + missing, seen, progress, pick, |pick| {
            new.push(pick);
            Ok(())
        });
        let blame = |error| part.chapter.spot.blame(error);
        warnings.extend(too_few_answers(shared.map_err(blame)?).map(blame));
        part.stream = Some(Stream {
            drawn: stream.drawn + missing,
            ..stream
        });
        part.fill(new, |pick| terms.guard.is_some_and(|it| !it.protects(pick)));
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
    ChapterPicks { parts, aside, .. }: ChapterPicks,
    terms: &Terms,
    (earlier, today): (Option<&Lock>, &str),
) -> Selection {
    let mut lock = Lock {
        title: book.full_title(),
        date: earlier.map_or(today.into(), |lock| lock.date.clone()),
        seed: terms.seed,
        pages: earlier.and_then(|lock| lock.pages),
        editions: earlier.map_or(BTreeMap::new(), |lock| lock.editions.clone()),
        chapters: Vec::new(),
        aside,
    };
    let mut puzzles = Vec::new();
    for (index, ChapterPick { stream, picks, .. }) in parts.into_iter().enumerate() {
        puzzles.extend(picks.iter().map(|pick| ChosenPuzzle {
            printed_as: terms.guard.and_then(|it| it.number_of(&pick.locked)),
            ..ChosenPuzzle::of(pick, index)
        }));
        lock.chapters.push(LockedChapter {
            id: book.chapters[index].id.clone(),
            title: book.design.titles[index].clone(),
            settings: book.chapters[index].settings.clone(),
            stream,
            puzzles: picks.into_iter().map(Pick::into_locked).collect(),
        });
    }
    Selection {
        lock,
        earlier: None,
        puzzles: dated::by_month(puzzles).into(),
        regraded: 0,
        avoided: 0,
        frozen: None,
        warnings: Vec::new(),
        request: request(book),
    }
}
