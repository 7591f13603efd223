//! What each command answers. The structs here are the contract with scripts:
//! a field may be added, but never renamed, retyped or removed.

use serde::Serialize;

use super::message::Event;
use super::{Look, board, rules, stats};
use crate::engine::{Hint, Letter, Outcome, Player, Stats, Status, WordList};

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
}

/// The board, after `event` if there was one.
pub(crate) fn game(player: &Player, event: Option<&Event>, look: Look) -> Reply<GameFields> {
    let view = player.game.view();
    let mut text = board::render(&view, event, look);
    if view.status() != Status::Playing {
        text.push_str("\nStart another game with `hangman new`.");
    }
    let (outcome, matches) = match event {
        Some(Event::Guessed(_, Outcome::Hit(matches))) => Some(("hit", *matches)),
        Some(Event::Guessed(_, Outcome::Miss)) => Some(("miss", 0)),
        Some(Event::Guessed(_, Outcome::Repeat)) => Some(("repeat", 0)),
        _ => None,
    }
    .unzip();
    let fields = GameFields {
        game: player.number(),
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
        message: event.map(|event| event.lines(&view, look.style).join(" ")),
    };
    Reply { text, fields }
}

#[derive(Default, Serialize)]
pub(crate) struct NewFields {
    #[serde(flatten)]
    game: GameFields,
    abandoned: bool,
}

pub(crate) fn new(player: &Player, event: Option<&Event>, look: Look) -> Reply<NewFields> {
    let abandoned = matches!(event, Some(Event::Dealt { abandoned: Some(_), .. }));
    let Reply { text, fields: game } = game(player, event, look);
    Reply { text, fields: NewFields { game, abandoned } }
}

#[derive(Default, Serialize)]
pub(crate) struct HintFields {
    #[serde(flatten)]
    game: GameFields,
    letter: Option<char>,
    candidates: usize,
}

/// People get the advice alone: the board has not changed.
pub(crate) fn hint(player: &Player, hint: Hint, look: Look) -> Reply<HintFields> {
    let event = Event::Hinted(hint);
    let game = game(player, Some(&event), look).fields;
    let fields =
        HintFields { game, letter: hint.letter.map(Letter::as_char), candidates: hint.candidates };
    Reply { text: event.text(&player.game.view(), look), fields }
}

#[derive(Default, Serialize)]
pub(crate) struct RulesFields {
    rules: String,
    lives: u8,
}

pub(crate) fn rules(player: Option<&Player>, look: Look) -> Reply<RulesFields> {
    let lives = player.map(|player| player.game.view().lives()).unwrap_or_default();
    let rules = format!("{}\n\n{}", rules::text(lives, look.style), rules::COMMANDS);
    let text = match player {
        Some(player) => format!("{rules}\n\n{}", game(player, None, look).text),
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
}

pub(crate) fn stats(stats: Stats, look: Look) -> Reply<StatsFields> {
    let text = stats::text(&stats, look);
    let fields = StatsFields {
        played: stats.played(),
        won: stats.won(),
        lost: stats.lost,
        streak: stats.streak,
        best_streak: stats.best_streak,
        mean_wrong: stats.mean_wrong(),
        wins_by_wrong: stats.wins_by_wrong,
    };
    Reply { text, fields }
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

#[derive(Default, Serialize)]
pub(crate) struct WordsFields {
    words: Vec<String>,
}

pub(crate) fn words(mut list: WordList) -> Reply<WordsFields> {
    list.sort();
    let words: Vec<_> = list.words().map(ToString::to_string).collect();
    Reply { text: words.join("\n"), fields: WordsFields { words } }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use rand::RngExt;

    use crate::engine::tests::{for_seeds, random_deal, random_move};
    use crate::engine::{Deal, Pick, Player};
    use crate::output::{Color, Look, Style};

    #[test]
    fn no_output_of_a_running_game_depends_on_the_hidden_letters() {
        let outputs = |player: &Player| {
            let hint = player.game.view().hint().unwrap();
            [Style::Full, Style::Classic, Style::Plain].map(|style| {
                let look = Look::new(style, Color::Always);
                let reply = super::hint(player, hint, look);
                (super::rules(Some(player), look).text, reply.text, serde_json::json!(reply.fields))
            })
        };
        let compared = Cell::new(0);
        for_seeds(100, |rng| {
            let deal = random_deal(rng);
            let (moves, count) = (rng.random(), rng.random_range(0..4));
            let players = deal.list.words().take(12).map(|word| {
                let mut player =
                    Player::deal(None, &Deal { pick: Pick::Word(word.clone()), ..deal.clone() })
                        .unwrap();
                let mut rng = rand::SeedableRng::seed_from_u64(moves);
                for _ in 0..count {
                    random_move(&mut player.game, &mut rng);
                }
                player
            });
            let players: Vec<Player> = players.filter(Player::is_playing).collect();
            for pair in players
                .windows(2)
                .filter(|pair| pair[0].game.view().pattern() == pair[1].game.view().pattern())
            {
                assert_eq!(outputs(&pair[0]), outputs(&pair[1]));
                compared.set(compared.get() + 1);
            }
        });
        assert!(compared.get() > 100);
    }
}
