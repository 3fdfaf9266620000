//! Finds everything that a source file names, and gives each name its full path.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ItemExternCrate, ItemMod, ItemUse, Meta, UseTree, Visibility};

/// The segments of a path, such as `["crate", "game", "Game"]`.
pub type Segments = Vec<String>;

/// Ends the path of a glob import.
pub const GLOB: &str = "*";

/// One file of a crate.
pub struct Source {
    /// From `src`, such as `game/mod.rs`.
    pub file: String,
    pub module: Segments,
    /// The full path of all that it imports or names, and of each module that it declares.
    pub names: BTreeSet<Segments>,
}

impl Source {
    pub fn parse(file: &str, text: &str) -> Source {
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        let module = module_of(file);
        let mut collector = Collector {
            scope: module.clone(),
            ..Collector::default()
        };
        collector.visit_file(&syntax);
        let written = collector.written.iter();
        Source {
            file: file.to_owned(),
            module,
            names: written.map(|path| collector.resolve(path)).collect(),
        }
    }
}

fn module_of(file: &str) -> Segments {
    let mut module = vec!["crate".to_owned()];
    module.extend(file.trim_end_matches(".rs").split('/').map(String::from));
    if file == "lib.rs" || file.ends_with("/mod.rs") {
        module.pop();
    }
    module
}

/// A path as it is spelled, and the module in which it stands.
struct Written {
    scope: Segments,
    path: Segments,
}

#[derive(Default)]
struct Collector {
    scope: Segments,
    written: Vec<Written>,
    /// What each `use` or `mod` makes a name stand for, by the module's path and then that name.
    bindings: BTreeMap<Segments, Segments>,
}

impl Collector {
    fn note(&mut self, path: Segments) {
        let scope = self.scope.clone();
        self.written.push(Written { scope, path });
    }

    fn bind(&mut self, name: &syn::Ident, path: Segments) {
        self.bindings.insert(joined(&self.scope, name), path);
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        match tree {
            UseTree::Path(step) => self.import(&joined(prefix, &step.ident), &step.tree),
            UseTree::Group(group) => {
                for item in &group.items {
                    self.import(prefix, item);
                }
            }
            UseTree::Glob(_) => self.note(joined(prefix, GLOB)),
            UseTree::Name(item) => self.import_one(prefix, &item.ident, None),
            UseTree::Rename(item) => self.import_one(prefix, &item.ident, Some(&item.rename)),
        }
    }

    fn import_one(&mut self, prefix: &[String], item: &syn::Ident, alias: Option<&syn::Ident>) {
        let path = if item == "self" {
            prefix.to_vec()
        } else {
            joined(prefix, item)
        };
        let name = match alias {
            Some(alias) => alias.to_string(),
            None => path.last().unwrap().clone(),
        };
        self.bindings
            .insert(joined(&self.scope, name), path.clone());
        self.note(path);
    }

    /// The arguments of macros and attributes have no grammar, so any `a::b` in them counts.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(punct) if punct.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.note_if_qualified(path);
                    path = vec![name.to_string()];
                }
                other => {
                    self.note_if_qualified(path);
                    path = Segments::new();
                    if let TokenTree::Group(group) = other {
                        self.scan(group.stream());
                    }
                }
            }
            colons = 0;
        }
        self.note_if_qualified(path);
    }

    /// A lone name is a local, or has an import of its own.
    fn note_if_qualified(&mut self, path: Segments) {
        if path.len() > 1 {
            self.note(path);
        }
    }

    fn resolve(&self, written: &Written) -> Segments {
        let mut path = written.path.clone();
        // `use log::log` binds a name to a path that starts with it, so each is replaced once.
        let mut replaced = BTreeSet::new();
        while let Some(bound) = self.bindings.get(&joined(&written.scope, &path[0])) {
            if bound[0] == path[0] || !replaced.insert(path[0].clone()) {
                break;
            }
            path = [bound, &path[1..]].concat();
        }
        if path[0] != "self" && path[0] != "super" {
            return path;
        }
        let mut full = written.scope.clone();
        for segment in path {
            if segment == "super" {
                full.pop();
            } else if segment != "self" {
                full.push(segment);
            }
        }
        full
    }
}

impl Visit<'_> for Collector {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&[], &item.tree);
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let alias = item.rename.as_ref().map(|(_as, alias)| alias);
        if item.ident == "self" {
            self.import_one(&["crate".to_owned()], &item.ident, alias);
        } else {
            self.import_one(&[], &item.ident, alias);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let module = joined(&self.scope, &item.ident);
        self.bind(&item.ident, module.clone());
        // A file of tests may import the file that declares it.
        if !item.attrs.iter().any(is_cfg_test) {
            self.note(module.clone());
        }
        self.scope = module;
        visit::visit_item_mod(self, item);
        self.scope.pop();
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_if_qualified(segments_of(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.note(segments_of(&call.path));
        self.scan(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.note_if_qualified(segments_of(&list.path));
        self.scan(list.tokens.clone());
    }

    /// `pub(in crate::game)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    let Meta::List(list) = &attribute.meta else {
        return false;
    };
    list.path.is_ident("cfg") && list.tokens.to_string() == "test"
}

fn segments_of(path: &syn::Path) -> Segments {
    let segments = path.segments.iter();
    segments.map(|segment| segment.ident.to_string()).collect()
}

fn joined(prefix: &[String], last: impl ToString) -> Segments {
    [prefix, &[last.to_string()]].concat()
}
