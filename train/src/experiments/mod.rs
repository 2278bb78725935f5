//! The papers' experiments, and the product's own, on a data folder's `dev` sets. Each prints Markdown tables.

pub mod accuracy;
pub mod features;
pub mod generalisation;
pub mod judging;
pub mod stages;
pub mod summarisers;
pub mod trials;
