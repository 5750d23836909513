//! The `saloon` program.

fn main() -> std::process::ExitCode {
    // Only a panic gets a full report. An expected failure is one line, and needs no backtrace.
    let (panic_hook, _) = color_eyre::config::HookBuilder::default().into_hooks();
    panic_hook.install();
    saloon::run()
}
