//! Every rule can be reached by each natural way to say it, in each language.

mod commands;
mod games;
mod properties;
mod sentences;
