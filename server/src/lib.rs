//! The Branchess server and its command line.
//!
//! Imports run one way: `cli → api → runtime → {store, fanout, cluster, engine, push} → model → protocol → rules`.
//! `render`, `export` and `roster` turn things into pictures and files and back, for `api` and `cli`.

mod api;
mod cli;
mod cluster;
mod engine;
mod exercises;
mod export;
mod fanout;
mod languages;
mod network;
mod push;
mod render;
mod roster;
mod runtime;
mod scenarios;
mod store;

pub use self::cli::run;
