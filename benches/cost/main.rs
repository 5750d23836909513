//! Measures the real binary from the outside, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench` runs every part, and `cargo bench -- launch frames` only those named. It reads
//! `/proc`, and so needs Linux.
#![expect(clippy::print_stdout, reason = "a benchmark reports to a developer")]
#![cfg_attr(target_os = "linux", expect(clippy::unwrap_used, reason = "it fails by panicking"))]

#[cfg(target_os = "linux")]
mod full_screen;
#[cfg(target_os = "linux")]
mod piped;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod tools;

#[cfg(target_os = "linux")]
fn main() {
    let parts: [(&str, fn()); 9] = [
        ("launch", full_screen::launch),
        ("frames", full_screen::frames),
        ("keys", full_screen::keys),
        ("waiting", full_screen::waiting),
        ("crowd", full_screen::crowd),
        ("standings", piped::standings),
        ("plain", piped::plain),
        ("simulate", piped::simulate),
        ("odds", piped::odds),
    ];
    let (flags, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, but without `--bench` and without optimisation.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n| `{name}` | Result | Target |\n| --- | --- | --- |");
            measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark needs Linux.");
}
