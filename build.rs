//! These folders are built into the program, and cargo cannot see a file added to one.

fn main() {
    println!("cargo::rerun-if-changed=lang");
    println!("cargo::rerun-if-changed=games/demo");
}
