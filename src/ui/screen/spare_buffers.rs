//! The buffers of finished frames, for any screen's next. A server then draws all of its players in
//! the same few, which stay in the processor's cache.

use std::sync::{Mutex, MutexGuard, PoisonError};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

const MOST_SPARES: usize = 4;

static SPARES: Mutex<Vec<Buffer>> = Mutex::new(Vec::new());

fn spares() -> MutexGuard<'static, Vec<Buffer>> {
    SPARES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A blank one.
pub fn take(area: Rect) -> Buffer {
    let mut buffer = spares().pop().unwrap_or_default();
    buffer.resize(area);
    for cell in &mut buffer.content {
        *cell = Cell::EMPTY;
    }
    buffer
}

pub fn give_back(buffer: Buffer) {
    let mut spares = spares();
    if spares.len() < MOST_SPARES {
        spares.push(buffer);
    }
}
