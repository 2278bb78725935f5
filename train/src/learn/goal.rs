//! What a network should say of an example, and the cross-entropy of what it does say.

use std::ops::Range;

use gistline::gist::compactor::risk;
use gistline::nn::{Inputs, sigmoid, softmax};
use ndarray::Array2;

/// Inputs with their right answers.
#[derive(Clone, Default)]
pub struct Example {
    pub inputs: Inputs,
    pub goals: Vec<Goal>,
}

/// One term of the loss.
#[derive(Clone, Debug)]
pub enum Goal {
    /// At one step, the softmax over `columns` should pick `class`.
    Class { step: usize, columns: Range<usize>, class: usize, weight: f32 },
    /// At one step, the sigmoid of a column should be `target`.
    Flag { step: usize, column: usize, target: f32, weight: f32 },
    /// The softmax of a column down all the steps should be in proportion to `targets`, whose sum is the weight.
    Choice { column: usize, targets: Vec<f32> },
    /// The [`risk`]s at some steps and columns should come to a probability `harm` that at least one strikes.
    Risks { taken: Vec<(u8, u8)>, harm: f32, weight: f32 },
}

impl Goal {
    pub fn class(step: usize, columns: Range<usize>, class: usize) -> Self {
        Self::Class { step, columns, class, weight: 1.0 }
    }

    pub fn flag(step: usize, column: usize, target: impl Into<f32>) -> Self {
        Self::Flag { step, column, target: target.into(), weight: 1.0 }
    }

    /// The same goal, counting `factor` times as much.
    pub fn times(mut self, factor: f32) -> Self {
        match &mut self {
            Self::Class { weight, .. } | Self::Flag { weight, .. } | Self::Risks { weight, .. } => *weight *= factor,
            Self::Choice { targets, .. } => targets.iter_mut().for_each(|target| *target *= factor),
        }
        self
    }
}

/// The loss, and its gradient with respect to the logits.
pub fn loss(logits: &Array2<f32>, goals: &[Goal]) -> (f32, Array2<f32>) {
    let (mut loss, mut gradient) = (0.0, Array2::zeros(logits.dim()));
    let surprise = |probability: f32| -probability.max(1e-9).ln();
    let mut shares = Vec::new();
    for goal in goals {
        shares.clear();
        match *goal {
            Goal::Class { step, ref columns, class, weight } => {
                shares.extend_from_slice(&logits.row(step).as_slice().expect("contiguous")[columns.clone()]);
                softmax(&mut shares);
                loss += weight * surprise(shares[class]);
                shares[class] -= 1.0;
                columns.clone().zip(&shares).for_each(|(column, share)| gradient[(step, column)] += weight * share);
            }
            Goal::Flag { step, column, target, weight } => {
                let share = sigmoid(logits[(step, column)]);
                loss += weight * (target * surprise(share) + (1.0 - target) * surprise(1.0 - share));
                gradient[(step, column)] += weight * (share - target);
            }
            Goal::Risks { ref taken, harm, weight } => {
                let taken = taken.iter().map(|&(step, column)| (usize::from(step), usize::from(column)));
                let sum: f32 = taken.clone().map(|at| risk(logits[at])).sum::<f32>().max(1e-4);
                loss += weight * (harm * surprise(-(-sum).exp_m1()) + (1.0 - harm) * sum);
                let slope = weight * (1.0 - harm - harm / sum.exp_m1());
                taken.for_each(|at| gradient[at] += slope * 2.0 * risk(logits[at]) / logits[at].hypot(1.0));
            }
            Goal::Choice { column, ref targets } => {
                shares.extend(logits.column(column));
                softmax(&mut shares);
                let weight: f32 = targets.iter().sum();
                for (step, (&share, target)) in shares.iter().zip(targets).enumerate() {
                    loss += target * surprise(share);
                    gradient[(step, column)] += weight * share - target;
                }
            }
        }
    }
    (loss, gradient)
}
