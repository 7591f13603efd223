//! The summary that is printed at the end of `play`.

use super::Host;
use super::board::ending::dictionary_line;
use super::reply::history::bracketed_clue;
use super::text::wrap;
use crate::engine::{Definition, FinishedGame};

/// Says how many of `games` were won, and lists the secrets of the `missed` games. A secret that
/// has dictionary entries is listed in that form, with its article.
pub(crate) fn summary(
    games: &[FinishedGame],
    missed: &[(FinishedGame, Vec<Definition>)],
    host: &Host,
) -> String {
    let won = games.iter().filter(|game| game.is_won()).count();
    let score = host.message("summary").count("won", won).count("games", games.len());
    if missed.is_empty() {
        return format!("\n{score}");
    }
    let mut lines = vec![format!("{score} {}", host.say("summary-missed"))];
    for (finished, definitions) in missed {
        let entry = dictionary_line(definitions, host)
            .unwrap_or_else(|| format!("{} {}", finished.word, bracketed_clue(finished)));
        lines.push(wrap(&format!("  {}", entry.trim_end())));
    }
    format!("\n{}", lines.join("\n"))
}
