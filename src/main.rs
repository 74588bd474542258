//! The `coldpress` program, all of which is in the library.

/// Typst makes many small allocations, and this asks the system for their memory in a few
/// large pieces.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    coldpress::run()
}
