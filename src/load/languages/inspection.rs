//! Follows one carried message through everything that it quotes, before it is ever formatted.
//!
//! Fluent's resolver trusts its input: it panics on some numbers, and on some messages that reach
//! its own limit. A message that passes here reaches none of that, whatever fills its blanks.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression, Message, Pattern,
    PatternElement, Term,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::Origin;
use crate::i18n::{BEGINS, BEGINS_WITH, LONGEST_MESSAGE, Signature};
use crate::load::printable::printable;
use crate::load::problem::{Problem, closest};

/// How many expressions a message may hold, with those of what it quotes. Fluent stops at 100.
pub(super) const MOST_PARTS: usize = 100;

type Outcome = Result<(), Problem>;

/// The messages and terms of a file, by id.
#[derive(Default)]
pub(super) struct Definitions<'a> {
    messages: FxHashMap<&'a str, &'a Message<&'a str>>,
    terms: FxHashMap<&'a str, &'a Term<&'a str>>,
}

impl<'a> Definitions<'a> {
    pub fn of(resources: &'a [FluentResource]) -> Self {
        let mut definitions = Definitions::default();
        for entry in resources.iter().flat_map(FluentResource::entries) {
            if let Entry::Message(message) = entry {
                definitions.messages.insert(message.id.name, message);
            } else if let Entry::Term(term) = entry {
                definitions.terms.insert(term.id.name, term);
            }
        }
        definitions
    }

    pub fn has_message(&self, id: &str) -> bool {
        self.messages.contains_key(id)
    }

    fn message(&self, id: &str, attribute: Option<&str>) -> Option<&'a Pattern<&'a str>> {
        let message = self.messages.get(id)?;
        match attribute {
            Some(name) => attribute_named(name, &message.attributes),
            None => message.value.as_ref(),
        }
    }

    fn term(&self, id: &str, attribute: Option<&str>) -> Option<&'a Pattern<&'a str>> {
        let term = self.terms.get(id)?;
        match attribute {
            Some(name) => attribute_named(name, &term.attributes),
            None => Some(&term.value),
        }
    }
}

fn attribute_named<'a>(name: &str, all: &'a [Attribute<&'a str>]) -> Option<&'a Pattern<&'a str>> {
    let found = all.iter().find(|attribute| attribute.id.name == name)?;
    Some(&found.value)
}

fn name_of<'a>(attribute: &Option<Identifier<&'a str>>) -> Option<&'a str> {
    attribute.as_ref().map(|attribute| attribute.name)
}

/// The walk through one message.
pub(super) struct Inspection<'a> {
    definitions: &'a Definitions<'a>,
    signature: Signature,
    origin: Origin,
    parts: usize,
    bytes: usize,
    /// A term's variables are its own arguments, which it may be quoted without.
    terms_open: usize,
    variables_used: FxHashSet<&'a str>,
    pub messages_quoted: Vec<&'a str>,
}

impl<'a> Inspection<'a> {
    /// Every problem is placed at `origin`.
    pub fn new(definitions: &'a Definitions<'a>, signature: Signature, origin: Origin) -> Self {
        Inspection {
            definitions,
            signature,
            origin,
            parts: 0,
            bytes: 0,
            terms_open: 0,
            variables_used: FxHashSet::default(),
            messages_quoted: Vec::new(),
        }
    }

    /// Fails with the first reason why the message cannot be said.
    pub fn run(&mut self) -> Outcome {
        match self.definitions.message(self.signature.id, None) {
            Some(pattern) => self.pattern(pattern),
            None => Err(self.unusable("has attributes and no text", "write its text after `=`")),
        }
    }

    /// A warning for each variable that the walk did not meet.
    pub fn unused_variables(&self) -> Vec<Problem> {
        let id = self.signature.id;
        let mut problems = Vec::new();
        for name in self.signature.variables {
            if !self.variables_used.contains(name) {
                let message = format!("`{id}` leaves out `${name}`");
                let fix = format!("write `{{ ${name} }}` in it");
                let problem = Problem::warning("message-variable", self.origin, message, fix);
                problems.push(problem.about(id));
            }
        }
        problems
    }

    fn unusable(&self, cause: &str, fix: &str) -> Problem {
        let message = format!("`{}` {cause}, so it is not used", self.signature.id);
        Problem::fault("message-unusable", self.origin, message, fix)
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Outcome {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text(value)?,
                PatternElement::Placeable { expression } => self.expression(expression)?,
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.bytes += text.len();
        if self.bytes > LONGEST_MESSAGE {
            let cause = format!("is over the limit of {LONGEST_MESSAGE} bytes");
            return Err(self.unusable(&cause, "shorten it"));
        }
        Ok(())
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Outcome {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector)?;
                for variant in variants {
                    self.pattern(&variant.value)?;
                }
                Ok(())
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Outcome {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            let cause = format!("quotes itself, or has more than {MOST_PARTS} parts in braces");
            return Err(self.unusable(&cause, "simplify it"));
        }
        match inline {
            InlineExpression::StringLiteral { value } => self.string(value),
            InlineExpression::NumberLiteral { value } => self.number(value),
            InlineExpression::VariableReference { id } => self.variable(id.name),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => self.call(id.name, arguments),
            InlineExpression::MessageReference { id, attribute } => {
                self.quoted_message(id.name, name_of(attribute))
            }
            InlineExpression::TermReference {
                id,
                attribute,
                arguments,
            } => {
                if let Some(arguments) = arguments {
                    self.arguments(arguments)?;
                }
                self.quoted_term(id.name, name_of(attribute))
            }
        }
    }

    /// The file's text is printable already, but an escape can spell anything.
    fn string(&mut self, written: &str) -> Outcome {
        self.text(written)?;
        for letter in unescape_unicode_to_string(written).chars() {
            if letter == '\t' || printable(&letter.to_string()).is_empty() {
                return Err(self.unusable("spells a control character", "remove that escape"));
            }
        }
        Ok(())
    }

    fn number(&self, digits: &str) -> Outcome {
        if digits.parse::<i32>().is_err() {
            let fix = "write it as text, outside braces";
            return Err(self.unusable("holds a number that is too long, or not whole", fix));
        }
        Ok(())
    }

    fn variable(&mut self, name: &'a str) -> Outcome {
        if self.terms_open > 0 {
            return Ok(());
        }
        let known = self.signature.variables;
        if known.contains(&name) {
            self.variables_used.insert(name);
            return Ok(());
        }
        let fix = match closest(name, known.iter().copied()) {
            Some(meant) => format!("write `${meant}`"),
            None if known.is_empty() => "remove it: this message has no variables".into(),
            None => format!("keep the original's names: `${}`", known.join("`, `$")),
        };
        Err(Problem {
            code: "message-variable",
            ..self.unusable(&format!("has no variable `${name}`"), &fix)
        })
    }

    fn call(&mut self, function: &str, arguments: &'a CallArguments<&'a str>) -> Outcome {
        let fix = format!("the only one is `{BEGINS}($name, {BEGINS_WITH}: \"aeiou\")`");
        if function != BEGINS {
            return Err(self.unusable(&format!("calls an unknown function `{function}`"), &fix));
        }
        let mut named = arguments.named.iter();
        let has_letters = named.any(|argument| argument.name.name == BEGINS_WITH);
        if arguments.positional.len() != 1 || !has_letters {
            return Err(self.unusable("gives a function the wrong arguments", &fix));
        }
        self.arguments(arguments)
    }

    /// Fluent builds an argument in memory, where nothing bounds its length.
    fn arguments(&mut self, arguments: &'a CallArguments<&'a str>) -> Outcome {
        let named = arguments.named.iter().map(|argument| &argument.value);
        for argument in arguments.positional.iter().chain(named) {
            match argument {
                InlineExpression::StringLiteral { .. }
                | InlineExpression::NumberLiteral { .. }
                | InlineExpression::VariableReference { .. } => self.inline(argument)?,
                _ => {
                    let fix = "pass a variable, a number or a quoted text";
                    return Err(self.unusable("passes an expression as an argument", fix));
                }
            }
        }
        Ok(())
    }

    fn quoted_message(&mut self, id: &'a str, attribute: Option<&str>) -> Outcome {
        let Some(pattern) = self.definitions.message(id, attribute) else {
            return Err(self.dangling(id, attribute));
        };
        self.messages_quoted.push(id);
        self.pattern(pattern)
    }

    fn quoted_term(&mut self, id: &str, attribute: Option<&str>) -> Outcome {
        let Some(pattern) = self.definitions.term(id, attribute) else {
            return Err(self.dangling(&format!("-{id}"), attribute));
        };
        // An attribute picks a variant, and is built in memory as an argument is.
        let is_plain = matches!(pattern.elements[..], [PatternElement::TextElement { .. }]);
        if attribute.is_some() && !is_plain {
            let cause = format!("chooses by an attribute of `-{id}` that is not a plain word");
            return Err(self.unusable(&cause, "write the attribute with no braces"));
        }
        self.terms_open += 1;
        self.pattern(pattern)?;
        self.terms_open -= 1;
        Ok(())
    }

    fn dangling(&self, id: &str, attribute: Option<&str>) -> Problem {
        let name = match attribute {
            Some(attribute) => format!("{id}.{attribute}"),
            None => id.to_owned(),
        };
        let fix = if self.signature.variables.contains(&id) {
            format!("write `${id}`")
        } else {
            format!("write `{name}` in this file, or its text in place")
        };
        self.unusable(&format!("quotes `{name}`, which this file lacks"), &fix)
    }
}
