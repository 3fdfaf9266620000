//! The shape of every game file, as tables. One definition gives the type errors, the unknown-key warnings and the
//! JSON Schema.

pub mod game;
pub mod room;
mod schema;
pub mod script;
mod verify;

pub use schema::schema;
pub use verify::verify;

use super::Json;

#[derive(Clone, Copy)]
pub enum Ty {
    /// Not looked into: sound, motion and other decoration.
    Opaque,
    Str,
    Num,
    Bool,
    OneOf(&'static [&'static str]),
    List(&'static Ty),
    Tuple(&'static [Ty]),
    Map(&'static Ty),
    Object(&'static Keys),
    /// Told apart by their JSON type.
    Either(&'static [Ty]),
    /// An object of one of these forms, known by the form's first key. The string names them in a message.
    /// A function, because the forms refer back to this type.
    Keyed(&'static str, fn() -> &'static [Keys]),
    /// An entry of a region's `actions`: a rule or a command.
    Action,
}

/// The keys of one kind of object.
pub struct Keys {
    pub name: &'static str,
    /// The first `required` keys must be there.
    pub required: usize,
    pub used: &'static [(&'static str, Ty)],
    /// Known, but only to a graphical player.
    pub ignored: &'static [&'static str],
}

pub const fn keys(
    name: &'static str,
    required: usize,
    used: &'static [(&'static str, Ty)],
) -> Keys {
    Keys {
        name,
        required,
        used,
        ignored: &[],
    }
}

impl Keys {
    pub const fn ignoring(self, ignored: &'static [&'static str]) -> Keys {
        Keys { ignored, ..self }
    }

    pub fn head(&self) -> &'static str {
        self.used[0].0
    }
}

pub const STRS: Ty = Ty::List(&Ty::Str);
pub const ONE_OR_MORE: Ty = Ty::Either(&[Ty::Str, STRS]);
pub const POINT: Ty = Ty::Tuple(&[Ty::Num, Ty::Num]);
pub const POINTS: Ty = Ty::List(&POINT);
pub const AT: Ty = Ty::Either(&[Ty::Str, POINT]);
pub const VALUE: Ty = Ty::Either(&[Ty::Bool, Ty::Num, Ty::Str]);
pub const COLOR: Ty = Ty::Either(&[Ty::Str, Ty::Tuple(&[Ty::Num, Ty::Num, Ty::Num])]);

/// Which of `forms` an object has. The earlier form wins, so `place` with `face` is a `place`.
pub fn form_of(json: &Json, forms: &'static [Keys]) -> Option<&'static Keys> {
    forms.iter().find(|form| {
        json.members()
            .iter()
            .any(|member| *member.key == *form.head())
    })
}

pub fn is_rule(action: &Json) -> bool {
    ["verb", "a", "requirements"]
        .iter()
        .any(|key| action.has(key))
        || (action.has("do") && !action.has("phone"))
}
