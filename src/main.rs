//! The `hangman` binary.

fn main() -> std::process::ExitCode {
    hangman::run()
}
