//! The `lianliankan` command.

fn main() -> std::process::ExitCode {
    // In a browser there is no command to run.
    #[cfg(target_arch = "wasm32")]
    return std::process::ExitCode::FAILURE;
    #[cfg(not(target_arch = "wasm32"))]
    lianliankan::command::run()
}
