//! The `lianliankan` command.

fn main() -> std::process::ExitCode {
    eprintln!("The game runs in a browser: `cargo xtask serve` builds and serves it.");
    std::process::ExitCode::FAILURE
}
