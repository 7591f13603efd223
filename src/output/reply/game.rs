//! The replies of the commands that start, play or show the current game.

use serde::Serialize;

use super::Reply;
use crate::engine::{Abandoned, Event, Hint, Language, Letter, Outcome, Status, View};
use crate::output::board::{self, event};
use crate::output::text::{as_typed, fit_height, wrap};
use crate::output::{Host, Look};

/// The room that is left below a board for the shell's prompt.
const SHELL_PROMPT_LINES: usize = 1;

/// The current game of a save, as the player may see it.
pub(crate) struct CurrentGame<'a> {
    pub(crate) number: u64,
    pub(crate) view: View<'a>,
    pub(crate) next: NextStep,
}

/// The game to suggest below a board that has ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NextStep {
    AnotherGame,
    /// Today's word, which would continue the daily streak.
    TodaysWord,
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

impl GameFields {
    fn new(CurrentGame { number, view, .. }: &CurrentGame<'_>, event: &Event, look: &Look) -> Self {
        let (outcome, matches) = match event {
            Event::Guessed(_, Outcome::Hit(matches)) => (Some("hit"), Some(*matches)),
            Event::Guessed(_, Outcome::Miss) => (Some("miss"), Some(0)),
            Event::Guessed(_, Outcome::Repeat) => (Some("repeat"), Some(0)),
            _ => (None, None),
        };
        let look = look.without_color();
        let mut message = event::lines(event, view, &look);
        if event.is_new_move() {
            message.extend(board::ending::result(view, &look));
            message.extend(board::ending::definition(view, &look.host));
        }
        Self {
            game: *number,
            status: match view.status() {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            pattern: view.pattern().to_owned(),
            guessed: view.guesses().iter().map(ToString::to_string).collect(),
            wrong: view.wrong().iter().map(ToString::to_string).collect(),
            available: view.available_letters().flatten().map(Letter::as_char).collect(),
            lives: view.lives().get(),
            lives_left: view.lives_left(),
            clue: view.clue().map(str::to_owned),
            word: view.word().map(ToString::to_string),
            outcome,
            matches,
            message: (!message.is_empty()).then(|| message.join(" ")),
            language: view.language().map(Language::name),
            day: view.day().map(|day| day.to_string()),
            board: board::without_message(view, event, &look),
        }
    }
}

/// Builds the reply that shows the board after `event`.
pub(crate) fn board(game: &CurrentGame<'_>, event: &Event, look: &Look) -> Reply<GameFields> {
    Reply {
        text: fit_height(&board_with_next_step(game, event, look), SHELL_PROMPT_LINES),
        fields: GameFields::new(game, event, look),
    }
}

/// Renders the message and the board. If the game has ended, also says how to start another.
pub(super) fn board_with_next_step(game: &CurrentGame<'_>, event: &Event, look: &Look) -> String {
    let board = board::with_message(&game.view, event, look);
    match game.next {
        _ if game.view.status() == Status::Playing => board,
        NextStep::AnotherGame => format!("{board}\n{}", wrap(&look.host.say("next-game"))),
        NextStep::TodaysWord => format!("{board}\n{}", streak_reminder("new", &look.host)),
    }
}

/// Says that `subcommand` with `--daily` would continue the daily streak.
pub(crate) fn streak_reminder(subcommand: &str, host: &Host) -> String {
    wrap(&host.message("next-daily").text("subcommand", subcommand).to_string())
}

#[derive(Default, Serialize)]
pub(crate) struct NewFields {
    #[serde(flatten)]
    game: GameFields,
    abandoned: bool,
    dealt: bool,
    words_left: Option<usize>,
}

/// Builds the reply of `new`. An `event` other than a deal means that the saved game was kept.
pub(crate) fn new(current: &CurrentGame<'_>, event: &Event, look: &Look) -> Reply<NewFields> {
    let Reply { text, fields: game } = board(current, event, look);
    let Event::Dealt(deal) = event else {
        return Reply { text, fields: NewFields { game, ..NewFields::default() } };
    };
    let mut lines = vec![text];
    if current.number == 1 {
        let letter = as_typed(current.view.example_letter());
        lines.push(wrap(&look.host.message("first-guess").text("letter", letter).to_string()));
    }
    if deal.starts_over {
        lines.push(wrap(&look.host.say("starts-over")));
    }
    let abandoned = deal.abandoned != Abandoned::Nothing;
    let words_left = deal.progress.map(|it| it.words_left);
    let fields = NewFields { game, abandoned, dealt: true, words_left };
    Reply { text: fit_height(&lines.join("\n"), SHELL_PROMPT_LINES), fields }
}

#[derive(Default, Serialize)]
pub(crate) struct HintFields {
    #[serde(flatten)]
    game: GameFields,
    letter: Option<char>,
    candidates: usize,
}

/// Builds the reply of `hint`. The text contains only the hint, because the board has not changed.
pub(crate) fn hint(game: &CurrentGame<'_>, hint: Hint, look: &Look) -> Reply<HintFields> {
    let event = Event::Hinted(hint);
    let fields = HintFields {
        game: GameFields::new(game, &event, look),
        letter: hint.letter.map(Letter::as_char),
        candidates: hint.candidates,
    };
    Reply { text: event::text(&event, &game.view, look), fields }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use rand::{RngExt, SeedableRng};

    use super::{CurrentGame, NextStep};
    use crate::engine::tests::{for_seeds, random_deal, random_move};
    use crate::engine::{Game, Status};
    use crate::output::reply::rules;
    use crate::output::{Color, Look, Style, Terminals};

    #[test]
    fn no_output_of_a_running_game_depends_on_the_hidden_letters() {
        let looks = [Style::Full, Style::Classic, Style::Plain, Style::Flower]
            .map(|style| Look::new(style, Color::Always, Rc::default(), Terminals::default()));
        let outputs = |game: &Game| {
            let game = CurrentGame { number: 1, view: game.view(), next: NextStep::AnotherGame };
            looks.each_ref().map(|look| {
                let hint = super::hint(&game, game.view.hint().unwrap(), look);
                let rules = rules::reply(game.view.lives(), None, Some(&game), look);
                (rules.text, hint.text, serde_json::json!(hint.fields))
            })
        };
        let mut compared = 0;
        for_seeds(100, |rng| {
            let (deal, pool) = random_deal(rng);
            let (moves, count) = (rng.random(), rng.random_range(0..4));
            let games = pool.words().take(12).map(|word| {
                let mut game =
                    Game::with_rules(word.clone(), deal.lives, pool.list(), deal.rules, false);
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
