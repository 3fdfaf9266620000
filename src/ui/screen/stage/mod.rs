//! The picture of a room: where each target's box goes, and how it is all drawn.

mod area;
mod arrangement;
mod boxes;
mod bubble;
mod canvas;
mod enlarge;
mod figures;
mod frames;
mod label;
mod legend;
mod overlay;
mod painting;
mod picture;
mod plan;
mod projection;
mod subject;
mod tally;
#[cfg(test)]
mod tests;
mod underlay;

pub use picture::Picture;
pub use projection::rows_wanted;
