//! The layers. One of the title, the form, the page and the scene is at the bottom; the game's
//! question, the line being told, and menus lie over it.

mod form;
mod menu;
mod page;
mod question;
mod scene;
mod scene_view;
mod telling;
mod title;

pub use form::Form;
pub use menu::Menu;
pub use page::Page;
pub use question::Question;
pub use scene::Scene;
pub use telling::Telling;
pub use title::Title;
