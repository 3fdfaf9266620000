//! When a front end that has a clock should next give the game some time.

use super::playthrough::Play;

impl Play {
    /// In how many milliseconds an [`Input::Tick`](crate::Input::Tick) would next change something.
    /// Absent when the world is still.
    pub fn next_tick(&self) -> Option<u32> {
        self.walk_or_next_script(self.world().next_stride_ms())
    }

    /// The same, leaving out strides that can lead to nothing but the next. A front end that stops
    /// a walk at the first line said on the way may tick this long at once.
    pub fn next_news(&self) -> Option<u32> {
        self.walk_or_next_script(self.world().quiet_walk_ms())
    }

    /// Whichever comes first.
    fn walk_or_next_script(&self, walk_ms: Option<f32>) -> Option<u32> {
        if !self.is_started() {
            return None;
        }
        let walk = walk_ms.map(|ms| ms.ceil() as u32);
        [walk, self.world().next_change_ms()]
            .into_iter()
            .flatten()
            .min()
    }

    /// How many milliseconds of ticks the paced walk under way still needs.
    pub fn walk_time_left(&self) -> Option<u32> {
        self.world().walk_ms().map(|ms| ms.ceil() as u32)
    }

    /// What [`View::walking`](crate::View::walking) says, without the cost of building a view.
    pub fn is_walking(&self) -> bool {
        self.world().state.walk.is_some()
    }
}
