//! Trains and evaluates gistline's models.

mod data;
mod experiments;
mod learn;
mod measure;
mod stages;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use crate::measure::sheets::{self, Tally, Test};
use crate::stages::Job;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Train models and rewrite their files
    Train {
        #[command(flatten)]
        job: Job,
        /// The models to train [default: all]
        stages: Option<Vec<String>>,
    },
    /// Write the stories and programmes that the teacher edit.py learns from and marks
    Sheets(Job),
    /// Print cuts of the training stories as CSV, for judges to give verdicts on
    Trials(Job),
    /// Measure the tagger, chunker, name recogniser and disfluency model on public test sets
    Accuracy(Job),
    /// Repeat the papers' experiments: print their tables and draw their ROC curves
    Experiments {
        #[command(flatten)]
        job: Job,
        /// Where to write the plots
        #[arg(long, value_name = "FOLDER", default_value = "docs/plots")]
        plots: PathBuf,
    },
    /// Train the ranker and the segmenter without one broadcaster, and test them on it
    Without {
        #[command(flatten)]
        job: Job,
        /// The `source` of its rows in the labelled data
        source: String,
    },
    /// Write a blind, shuffled sheet for judges, and its key
    Sheet {
        #[command(flatten)]
        job: Job,
        test: Test,
        /// Where to write TEST.csv and TEST-key.csv. Neither may be there already
        out: PathBuf,
        /// How many stories to draw
        #[arg(long, default_value_t = 50)]
        stories: usize,
    },
    /// Tally judges' copies of a sheet, with their agreement
    Tally {
        /// The sheet's key
        key: PathBuf,
        /// One marked sheet a judge
        #[arg(required = true)]
        sheets: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train { job, stages } => stages::run(&job, stages.as_deref()),
        Command::Sheets(job) => with_models(job)?.data.write_sheets(),
        Command::Trials(job) => {
            experiments::trials::write(&with_models(job.clone())?.data, job.seed, std::io::stdout())
        }
        Command::Accuracy(job) => experiments::accuracy::report(&with_models(job)?.data),
        Command::Experiments { job, plots } => {
            let job = with_models(job)?;
            fs::create_dir_all(&plots)?;
            experiments::features::report(&job, &plots)?;
            experiments::stages::report(&job.data, &plots)?;
            experiments::summarisers::report(&job.data)
        }
        Command::Without { job, source } => experiments::generalisation::report(&with_models(job)?, &source),
        Command::Sheet { job, test, out, stories } => write_sheet(&with_models(job)?, test, &out, stories),
        Command::Tally { key, sheets } => {
            let read = |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
            let mut tally = Tally::new(&read(&key)?[..])?;
            for path in sheets {
                tally.add(&read(&path)?).with_context(|| path.display().to_string())?;
            }
            tally.print();
            Ok(())
        }
    }
}

/// Puts the models in the job's folder to use.
fn with_models(job: Job) -> Result<Job> {
    stages::run(&job, Some(&[])).map(|()| job)
}

fn write_sheet(job: &Job, test: Test, folder: &Path, stories: usize) -> Result<()> {
    let cases = experiments::judging::cases(test, &job.data.rows("dev/labelled")?, stories, job.seed)?;
    fs::create_dir_all(folder)?;
    // A sheet that is there may hold a judge's marks.
    let create = |ending: &str| {
        let path = folder.join(format!("{test:?}{ending}.csv").to_lowercase());
        File::create_new(&path).with_context(|| format!("cannot create {}", path.display()))
    };
    sheets::write(test, &cases, job.seed, create("")?, create("-key")?)
}
