//! What the host lets a player do.

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    pub has_files: bool,
    pub has_screen: bool,
}
