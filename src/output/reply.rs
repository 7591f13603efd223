//! What each command answers. The structs here are the contract with scripts:
//! a field may be added, but never renamed, retyped or removed.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Look, board, history, lists, rules, stats};
use crate::engine::{
    Abandoned, Clue, Days, Dealt, Event, Hint, Language, Letter, Outcome, Record, Stats, Status,
    View, Word, WordList,
};
use crate::error::Result;

/// One answer in both of its forms.
pub(crate) struct Reply<F> {
    pub(super) text: String,
    pub(super) fields: F,
}

#[derive(Default, Serialize)]
pub(crate) struct GameFields {
    game: u64,
    status: &'static str,
    pattern: String,
    guessed: Vec<String>,
    wrong: Vec<String>,
    available: Vec<char>,
    lives: u8,
    lives_left: usize,
    clue: Option<String>,
    word: Option<String>,
    outcome: Option<&'static str>,
    matches: Option<usize>,
    message: Option<String>,
    language: Option<&'static str>,
    day: Option<String>,
    board: String,
}

/// The board, after `event`.
pub(crate) fn game(number: u64, view: &View<'_>, event: &Event, look: Look) -> Reply<GameFields> {
    let (outcome, matches) = match event {
        Event::Guessed(_, Outcome::Hit(matches)) => Some(("hit", *matches)),
        Event::Guessed(_, Outcome::Miss) => Some(("miss", 0)),
        Event::Guessed(_, Outcome::Repeat) => Some(("repeat", 0)),
        _ => None,
    }
    .unzip();
    let mut message = event.lines(view, look.style);
    if event.changes_the_player() {
        message.extend(board::result(view));
    }
    let fields = GameFields {
        game: number,
        status: match view.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        },
        pattern: view.pattern().to_owned(),
        guessed: view.guesses().iter().map(ToString::to_string).collect(),
        wrong: view.wrong().iter().map(ToString::to_string).collect(),
        available: view.offer().flatten().map(Letter::as_char).collect(),
        lives: view.lives().get(),
        lives_left: view.lives_left(),
        clue: view.clue().map(str::to_owned),
        word: view.word().map(ToString::to_string),
        outcome,
        matches,
        message: Some(message.join(" ")).filter(|text| !text.is_empty()),
        language: view.language().map(Language::name),
        day: view.day().map(|day| day.to_string()),
        board: board::alone(view, look.without_color()),
    };
    Reply { text: board_text(view, event, look), fields }
}

fn board_text(view: &View<'_>, event: &Event, look: Look) -> String {
    let board = board::render(view, event, look);
    match view.status() {
        Status::Playing => board,
        Status::Won | Status::Lost => board + "\nStart another game with `hangman new`.",
    }
}

#[derive(Default, Serialize)]
pub(crate) struct NewFields {
    #[serde(flatten)]
    game: GameFields,
    abandoned: bool,
    dealt: bool,
    words_left: Option<usize>,
}

pub(crate) fn new(number: u64, view: &View<'_>, event: &Event, look: Look) -> Reply<NewFields> {
    let Reply { mut text, fields: game } = game(number, view, event, look);
    match event {
        Event::Dealt(_) if number == 1 => text += "\nGuess a letter, as in `hangman guess e`.",
        Event::Dealt(Dealt { starts_over: true, .. }) => {
            text += "\nYou have had every word of this list, so it starts over.";
        }
        _ => {}
    }
    let fields = match *event {
        Event::Dealt(Dealt { abandoned, words_left, .. }) => {
            NewFields { game, abandoned: abandoned != Abandoned::Nothing, dealt: true, words_left }
        }
        _ => NewFields { game, ..NewFields::default() },
    };
    Reply { text, fields }
}

#[derive(Default, Serialize)]
pub(crate) struct HintFields {
    #[serde(flatten)]
    game: GameFields,
    letter: Option<char>,
    candidates: usize,
}

/// People get the advice alone: the board has not changed.
pub(crate) fn hint(number: u64, view: &View<'_>, hint: Hint, look: Look) -> Reply<HintFields> {
    let event = Event::Hinted(hint);
    let game = game(number, view, &event, look).fields;
    let fields =
        HintFields { game, letter: hint.letter.map(Letter::as_char), candidates: hint.candidates };
    Reply { text: event.text(view, look), fields }
}

#[derive(Default, Serialize)]
pub(crate) struct RulesFields {
    rules: String,
    lives: u8,
}

pub(crate) fn rules(view: Option<&View<'_>>, look: Look) -> Reply<RulesFields> {
    let lives = view.map(View::lives).unwrap_or_default();
    let rules = format!("{}\n\n{}", rules::text(lives, look.style), rules::COMMANDS);
    let text = match view {
        Some(view) => format!("{rules}\n\n{}", board_text(view, &Event::Shown, look)),
        None => rules.clone(),
    };
    Reply { text, fields: RulesFields { rules, lives: lives.get() } }
}

#[derive(Default, Serialize)]
pub(crate) struct StatsFields {
    played: u32,
    won: u32,
    lost: u32,
    streak: u32,
    best_streak: u32,
    mean_wrong: Option<f64>,
    wins_by_wrong: Vec<u32>,
    daily_played: u32,
    daily_won: u32,
    daily_streak: u32,
    best_daily_streak: u32,
}

pub(crate) fn stats(
    stats: Stats,
    days: &Days,
    daily_streak: u32,
    look: Look,
) -> Reply<StatsFields> {
    let text = stats::text(&stats, days, daily_streak, look);
    let fields = StatsFields {
        played: stats.played(),
        won: stats.won(),
        lost: stats.lost,
        streak: stats.streak,
        best_streak: stats.best_streak,
        mean_wrong: stats.mean_wrong(),
        wins_by_wrong: stats.wins_by_wrong,
        daily_played: days.played,
        daily_won: days.won,
        daily_streak,
        best_daily_streak: days.best_streak,
    };
    Reply { text, fields }
}

#[derive(Default, Serialize)]
pub(crate) struct HistoryFields {
    pub(super) games: Vec<RecordFields>,
}

#[derive(Default, Serialize)]
pub(super) struct RecordFields {
    game: u64,
    status: &'static str,
    word: String,
    clue: Option<String>,
    guessed: Vec<String>,
    wrong: Vec<String>,
    lives: u8,
    day: Option<String>,
}

pub(crate) fn history(records: &[Record]) -> Reply<HistoryFields> {
    let games = records.iter().map(|record| RecordFields {
        game: record.number,
        status: history::result(record),
        word: record.word.to_string(),
        clue: record.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        guessed: record.guesses.iter().map(ToString::to_string).collect(),
        wrong: record.wrong().map(ToString::to_string).collect(),
        lives: record.lives.get(),
        day: record.day.map(|day| day.to_string()),
    });
    Reply { text: history::table(records), fields: HistoryFields { games: games.collect() } }
}

#[derive(Default, Serialize)]
pub(crate) struct ShareFields {
    text: String,
    code: String,
    day: Option<String>,
}

/// With no `record`, only the challenge.
pub(crate) fn share(record: Option<&Record>, code: String, look: Look) -> Reply<ShareFields> {
    let text = history::share(record, &code, look);
    let day = record.and_then(|record| record.day).map(|day| day.to_string());
    Reply { text: text.clone(), fields: ShareFields { text, code, day } }
}

#[derive(Default, Serialize)]
pub(crate) struct ListsFields {
    lists: Vec<ListFields>,
}

#[derive(Serialize)]
struct ListFields {
    name: &'static str,
    size: usize,
}

pub(crate) fn lists(sizes: impl Iterator<Item = (&'static str, usize)>) -> Reply<ListsFields> {
    let lists: Vec<_> = sizes.map(|(name, size)| ListFields { name, size }).collect();
    let lines: Vec<_> =
        lists.iter().map(|list| format!("{:<12}{:>5} words", list.name, list.size)).collect();
    Reply { text: lines.join("\n"), fields: ListsFields { lists } }
}

/// `words` and `clues`, straight from the list, which may be too large to copy.
#[derive(Default)]
pub(crate) struct WordsFields(WordList);

impl Serialize for WordsFields {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let clues = self.0.entries.iter().map(|entry| entry.clue.as_ref().map(Clue::as_str));
        let mut fields = output.serialize_map(None)?;
        fields.serialize_entry("words", &self.0.words().map(Word::as_str).collect::<Vec<_>>())?;
        fields.serialize_entry("clues", &clues.collect::<Vec<_>>())?;
        fields.end()
    }
}

pub(crate) fn words(mut list: WordList, shows_clues: bool) -> Result<Reply<WordsFields>> {
    list.sort_and_dedup();
    let text = if shows_clues {
        lists::words_and_clues(&list)?
    } else {
        list.words().map(Word::as_str).collect::<Vec<_>>().join("\n")
    };
    Ok(Reply { text, fields: WordsFields(list) })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use crate::engine::tests::{for_seeds, random_deal, random_move};
    use crate::engine::{Game, Status};
    use crate::output::{Color, Look, Style};

    #[test]
    fn no_output_of_a_running_game_depends_on_the_hidden_letters() {
        let outputs = |game: &Game| {
            let view = game.view();
            [Style::Full, Style::Classic, Style::Plain].map(|style| {
                let look = Look::new(style, Color::Always);
                let reply = super::hint(1, &view, view.hint().unwrap(), look);
                (super::rules(Some(&view), look).text, reply.text, serde_json::json!(reply.fields))
            })
        };
        let mut compared = 0;
        for_seeds(100, |rng| {
            let deal = random_deal(rng);
            let (moves, count) = (rng.random(), rng.random_range(0..4));
            let games = deal.pool.words().take(12).map(|word| {
                let mut game =
                    Game::with_rules(word.clone(), deal.lives, deal.pool.list(), deal.rules);
                let mut rng = SeedableRng::seed_from_u64(moves);
                for _ in 0..count {
                    random_move(&mut game, &mut rng);
                }
                game
            });
            let games: Vec<Game> = games.filter(|game| game.status() == Status::Playing).collect();
            for pair in games.windows(2) {
                if pair[0].view().pattern() == pair[1].view().pattern() {
                    assert_eq!(outputs(&pair[0]), outputs(&pair[1]));
                    compared += 1;
                }
            }
        });
        assert!(compared > 100);
    }
}
