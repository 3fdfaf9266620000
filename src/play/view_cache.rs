//! Keeps the view from one input to the next, and builds again only what may have changed.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::change::Change;
use super::view::View;
use super::view_builder::ViewBuilder;

#[derive(Debug, Default)]
pub struct ViewCache {
    current: OnceLock<Arc<View>>,
    /// One that is right but for the hero's steps. It is mended only when it is asked for.
    outpaced: Mutex<Option<Arc<View>>>,
}

impl ViewCache {
    pub(super) fn get(&self, builder: ViewBuilder) -> &Arc<View> {
        self.current.get_or_init(|| {
            let mut outpaced = self.outpaced.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(mut view) = outpaced.take() else {
                return Arc::new(builder.view());
            };
            builder.follow_steps(Arc::make_mut(&mut view));
            view
        })
    }

    pub fn note(&mut self, change: Change) {
        match change {
            Change::Unseen => {}
            Change::Steps => {
                if let Some(view) = self.current.take() {
                    self.outpaced = Mutex::new(Some(view));
                }
            }
            Change::Staging | Change::Story => *self = ViewCache::default(),
        }
    }
}
