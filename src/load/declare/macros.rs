//! The declarations themselves. In each, a key is a doc comment, which becomes its description
//! in the schema, then `"writtenName" => field: Type`.
//!
//! What they generate names a field only to construct its owner, so `dead_code` finds a key that is
//! accepted and never read. Assigning to the field would count as reading it, and so would deriving
//! `PartialEq`, `Hash` or `Serialize`.

/// The entry of one key in its object's table.
macro_rules! key {
    ($name:literal, $type:ty, $($doc:literal)+) => {
        $crate::load::declare::keys::Key {
            name: $name,
            is_required: false,
            description: concat!($($doc),+),
            expected: <$type as $crate::load::declare::declared::Declared>::expected,
            schema: <$type as $crate::load::declare::declared::Declared>::schema,
        }
    };
    ($name:literal required, $type:ty, $($doc:literal)+) => {
        $crate::load::declare::keys::Key {
            is_required: true,
            ..$crate::load::declare::macros::key!($name, $type, $($doc)+)
        }
    };
}

/// Declares structs that are written as objects. The string is what messages call one.
///
/// A key that is left out, null or wrong has its type's default. `required` after its name makes
/// the first two an error. `..field: Group` takes in the keys of another such struct, and
/// `ignoring` lists those that only a graphical player uses.
macro_rules! objects {
    ($(
        $(#[doc = $about:literal])+
        pub struct $object:ident($title:literal) {
            $(
                $(#[doc = $doc:literal])+
                $key:literal $($required:ident)? => $field:ident: $type:ty,
            )*
            $(..$group:ident: $group_type:ty,)*
            $(ignoring $ignored:expr,)?
        }
    )+) => {$(
        $(#[doc = $about])+
        #[derive(Default)]
        pub struct $object {
            $($(#[doc = $doc])+ pub $field: $type,)*
            $(pub $group: $group_type,)*
        }

        const _: () = {
            use $crate::load::declare::declared::{self, Declared, Definitions};
            use $crate::load::declare::keys::{self, Keys, Object};
            use $crate::load::declare::macros;
            use $crate::load::json::{Json, Kind, Member};
            use $crate::load::problem::Problem;

            #[derive(Default)]
            pub struct Draft {
                $($field: $type,)*
                $($group: <$group_type as Object>::Draft,)*
            }

            impl Object for $object {
                const KEYS: &'static Keys = &Keys {
                    name: $title,
                    own: &[$(macros::key!($key $($required)?, $type, $($doc)+)),*],
                    groups: &[$(<$group_type>::KEYS),*],
                    ignored: macros::ignored!($($ignored)?),
                };

                type Draft = Draft;

                fn assign(draft: &mut Draft, member: Member, problems: &mut Vec<Problem>) -> bool {
                    match member.key {
                        $($key => draft.$field = declared::read_field(member.value, problems),)*
                        _ => {
                            $(if <$group_type>::assign(&mut draft.$group, member, problems) {
                                return true;
                            })*
                            return false;
                        }
                    }
                    true
                }

                fn finish(draft: Draft) -> Self {
                    $object {
                        $($field: draft.$field,)*
                        $($group: <$group_type>::finish(draft.$group),)*
                    }
                }
            }

            impl Declared for $object {
                fn admits(kind: Kind) -> bool {
                    kind == Kind::Object
                }

                fn expected() -> String {
                    concat!("an object (", $title, ")").into()
                }

                fn schema(definitions: &mut Definitions) -> serde_json::Value {
                    definitions.refer($title, |definitions| Self::KEYS.schema(definitions))
                }

                fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
                    let mut draft = Draft::default();
                    keys::read_members(json, Self::KEYS, problems, &mut |member, problems| {
                        Self::assign(&mut draft, member, problems)
                    });
                    Some(Self::finish(draft))
                }

                fn stand_in(_: Json) -> Option<Self> {
                    Some(Self::default())
                }
            }
        };
    )+};
}

/// The list of ignored keys, which a declaration may leave out.
macro_rules! ignored {
    () => {
        &[]
    };
    ($ignored:expr) => {
        &$ignored
    };
}

/// Declares an enum that is written as an object whose first key tells the variant.
///
/// The variants after `decoration` belong to a graphical player, with all their keys. One more,
/// `Unreadable`, stands in for an object whose form or first value has been reported.
macro_rules! forms {
    (
        $(#[doc = $about:literal])+
        pub enum $forms:ident($title:literal) {$(
            $variant:ident {
                $(#[doc = $head_doc:literal])+
                $head_key:literal => $head:ident: $head_type:ty,
                $($(#[doc = $doc:literal])+ $key:literal => $field:ident: $type:ty,)*
                $(ignoring $ignored:expr,)?
            }
        )+}
        $(decoration { $($unused_key:literal => $unused:ident,)+ })?
    ) => {
        $(#[doc = $about])+
        pub enum $forms {
            $(
                $(#[doc = $head_doc])+
                $variant { $head: $head_type, $($(#[doc = $doc])+ $field: $type,)* },
            )+
            $($($unused,)+)?
            Unreadable,
        }

        const _: () = {
            use $crate::load::declare::declared::{Declared, Definitions, read_field};
            use $crate::load::declare::keys::{self, Keys};
            use $crate::load::declare::macros;
            use $crate::load::json::{Json, Kind};
            use $crate::load::problem::Problem;

            const FORMS: &[Keys] = &[
                $(Keys {
                    name: $head_key,
                    own: &[
                        macros::key!($head_key required, $head_type, $($head_doc)+),
                        $(macros::key!($key, $type, $($doc)+),)*
                    ],
                    groups: &[],
                    ignored: macros::ignored!($($ignored)?),
                },)+
                $($(Keys {
                    name: $unused_key,
                    own: &[macros::key!(
                        $unused_key required,
                        $crate::load::declare::scalars::Anything,
                        "Accepted; only a graphical player uses it."
                    )],
                    groups: &[],
                    ignored: &keys::ANY_OTHER_KEY,
                },)+)?
            ];

            impl Declared for $forms {
                fn admits(kind: Kind) -> bool {
                    kind == Kind::Object
                }

                fn expected() -> String {
                    concat!("a ", $title).into()
                }

                fn schema(definitions: &mut Definitions) -> serde_json::Value {
                    keys::forms_schema($title, FORMS, definitions)
                }

                fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
                    let form = keys::find_form(json, $title, FORMS, problems)?;
                    let is_second = |member: $crate::load::json::Member, problems: &mut Vec<Problem>| {
                        keys::report_second_form(member, $title, form, FORMS, problems)
                    };
                    match form.name {
                        $($head_key => {
                            let mut $head: Option<$head_type> = None;
                            $(let mut $field = <$type>::default();)*
                            keys::read_members(json, form, problems, &mut |member, problems| {
                                match member.key {
                                    $head_key => $head = read_field(member.value, problems),
                                    $($key => $field = read_field(member.value, problems),)*
                                    _ => return is_second(member, problems),
                                }
                                true
                            });
                            Some(Self::$variant { $head: $head?, $($field,)* })
                        })+
                        $($($unused_key => {
                            keys::read_members(json, form, problems, &mut |_, _| true);
                            Some(Self::$unused)
                        })+)?
                        _ => None,
                    }
                }

                fn stand_in(_: Json) -> Option<Self> {
                    Some(Self::Unreadable)
                }
            }
        };
    };
}

/// Declares enums whose variants are told apart by their JSON type.
macro_rules! either {
    ($(
        $(#[doc = $about:literal])+
        pub enum $either:ident { $($variant:ident($type:ty),)+ }
    )+) => {$(
        $(#[doc = $about])+
        pub enum $either {
            $($variant($type),)+
        }

        const _: () = {
            use $crate::load::declare::declared::{Declared, Definitions};
            use $crate::load::json::{Json, Kind};
            use $crate::load::problem::Problem;

            impl Declared for $either {
                fn admits(kind: Kind) -> bool {
                    $(<$type>::admits(kind))||+
                }

                fn expected() -> String {
                    [$(<$type>::expected()),+].join(" or ")
                }

                fn schema(definitions: &mut Definitions) -> serde_json::Value {
                    serde_json::json!({ "anyOf": [$(<$type>::schema(definitions)),+] })
                }

                fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
                    $(if <$type>::admits(json.kind()) {
                        return <$type>::convert(json, problems).map(Self::$variant);
                    })+
                    None
                }

                fn stand_in(json: Json) -> Option<Self> {
                    $(if let Some(value) = <$type>::stand_in(json) {
                        return Some(Self::$variant(value));
                    })+
                    None
                }
            }
        };
    )+};
}

/// Declares that a type is written as one of a few words.
macro_rules! words {
    ($type:ty { $($word:expr => $value:expr,)+ }) => {
        const _: () = {
            use $crate::load::declare::declared::{Declared, Definitions};
            use $crate::load::declare::scalars;
            use $crate::load::json::{Json, Kind};
            use $crate::load::problem::Problem;

            impl Declared for $type {
                fn admits(kind: Kind) -> bool {
                    kind == Kind::String
                }

                fn expected() -> String {
                    scalars::describe_words(&[$($word),+])
                }

                fn schema(_: &mut Definitions) -> serde_json::Value {
                    serde_json::json!({ "enum": [$($word),+] })
                }

                fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
                    let index = scalars::find_word(json, &[$($word),+], problems)?;
                    [$($value),+].into_iter().nth(index)
                }
            }
        };
    };
}

pub(in crate::load) use {either, forms, ignored, key, objects, words};
