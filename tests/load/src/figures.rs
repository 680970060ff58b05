//! Percentiles, and tables of medians.

use std::time::Duration;

pub(crate) fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub(crate) fn percentile(values: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(f64::NAN)
}

/// Runs that have the same name make one row.
pub(crate) struct Table<const N: usize> {
    headings: [&'static str; N],
    rows: Vec<(String, Vec<[f64; N]>)>,
}

impl<const N: usize> Table<N> {
    pub(crate) fn new(headings: [&'static str; N]) -> Table<N> {
        Table { headings, rows: Vec::new() }
    }

    /// A figure that does not apply is NaN.
    pub(crate) fn add(&mut self, name: String, run: [f64; N]) {
        eprintln!("{name}: {}", run.map(cell).join("  "));
        match self.rows.iter_mut().find(|(known, _)| *known == name) {
            Some((_, runs)) => runs.push(run),
            None => self.rows.push((name, vec![run])),
        }
    }

    /// As Markdown.
    pub(crate) fn print(&self) {
        println!("\n| | {} |\n|{}", self.headings.join(" | "), "-|".repeat(N + 1));
        for (name, runs) in &self.rows {
            let medians: [f64; N] =
                std::array::from_fn(|column| percentile(runs.iter().map(|run| run[column]), 50));
            println!("| {name} | {} |", medians.map(cell).join(" | "));
        }
    }
}

fn cell(figure: f64) -> String {
    match figure {
        _ if figure.is_nan() => "–".into(),
        ..1.0 => format!("{figure:.2}"),
        ..100.0 => format!("{figure:.1}"),
        _ => format!("{figure:.0}"),
    }
}
