//! Sets of players, small enough to be bytes of a key.

/// A set of players, a bit each.
pub type Players = u8;

/// The empty set.
pub const NOBODY: Players = 0;
/// How many players a set has room for.
pub const MOST_PLAYERS: usize = Players::BITS as usize;

/// The set of one player.
pub fn only(player: usize) -> Players {
    1 << player
}

/// Whether a player is in a set.
pub fn includes(players: Players, player: usize) -> bool {
    players & only(player) != NOBODY
}

/// The players of a set, in order.
pub fn members(players: Players) -> impl Iterator<Item = usize> {
    (0..MOST_PLAYERS).filter(move |&player| includes(players, player))
}
