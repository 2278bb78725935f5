use super::*;

const SHAPE: Shape = Shape { rows: 6, width: 8, recurrent: &[4, 3], hidden: 12, outputs: 5 };

fn example(rng: &mut Rng) -> Example {
    let mut inputs = Inputs::default();
    for _ in 0..5 {
        inputs.dense((0..3).map(|_| 2.0 * rng.f32() - 1.0));
        inputs.sparse(0, rng.u32(..4));
        inputs.sparse(1, rng.u32(..4));
        inputs.end_step();
    }
    let choice = Goal::Choice { column: 4, targets: vec![0.0, 0.7, 0.0, 0.5, 0.0] };
    let risks = Goal::Risks { taken: vec![(0, 3), (1, 3), (4, 1)], harm: 0.7, weight: 1.5 };
    Example { inputs, goals: vec![Goal::class(0, 0..3, 2), Goal::flag(3, 3, 0.8f32).times(2.0), choice, risks] }
}

fn random_network(shape: Shape) -> Network<Float> {
    let mut learner = Learner::new(shape, 7, 20, example);
    learner.network.table.values().fill_with(|| learner.rng.f32() - 0.3);
    learner.network
}

fn parameters(network: &mut Network<Float>, group: usize) -> &mut [f32] {
    if group == 0 { network.table.values() } else { float::layers(network).swap_remove(group - 1) }
}

#[test]
fn gradients_match_finite_differences() {
    for shape in [SHAPE, Shape { recurrent: &[], hidden: 0, ..SHAPE }] {
        let (mut network, Example { inputs, goals }) = (random_network(shape), example(&mut Rng::with_seed(1)));
        let mut trace = Trace::default();
        network.forward(&inputs, &mut trace);
        let mut sums = Optimiser::new(&network).sums;
        backward::backward(
            &network,
            &inputs,
            &trace,
            &goal::loss(&trace.outputs, &goals).1,
            &mut sums,
            &mut Vec::new(),
        );

        for group in 0..=float::layers(&mut network).len() {
            let gradient = parameters(&mut sums, group).to_vec();
            assert!(gradient.iter().any(|slope| slope.abs() > 0.005), "group {group} has no gradient to check");
            for (index, slope) in gradient.into_iter().enumerate() {
                let [above, below, _] = [0.001, -0.002, 0.001].map(|nudge| {
                    parameters(&mut network, group)[index] += nudge;
                    network.forward(&inputs, &mut trace);
                    goal::loss(&trace.outputs, &goals).0
                });
                let measured = (above - below) / 0.002;
                assert!((measured - slope).abs() < 0.002, "group {group}, {index}: {measured} against {slope}");
            }
        }
    }
}

#[test]
fn the_stored_network_says_what_the_trained_one_does() {
    let network = random_network(Shape { width: 40, recurrent: &[24], hidden: 20, ..SHAPE });
    let stored: Model = postcard::from_bytes(&postcard::to_allocvec(&float::quantise(&network)).unwrap()).unwrap();
    let inputs = example(&mut Rng::with_seed(2)).inputs;
    let (mut exact, mut rounded) = (Trace::default(), Trace::default());
    network.forward(&inputs, &mut exact);
    stored.forward(&inputs, &mut rounded);
    assert!(exact.outputs.iter().any(|logit| logit.abs() > 0.3));
    assert!((exact.outputs - rounded.outputs).iter().all(|difference| difference.abs() < 0.1));
}

/// Each step must name the feature of the step after it, which only a recurrent layer can see.
#[test]
fn training_learns_from_context_and_is_seeded() {
    let draw = |rng: &mut Rng| {
        let inputs = example(rng).inputs;
        let goals = (0..4).map(|step| Goal::class(step, 0..4, inputs.keys[2 * step + 2] as usize)).collect();
        Example { inputs, goals }
    };
    let shape = Shape { rows: 8, width: 8, recurrent: &[8], hidden: 0, outputs: 4 };
    let train = || {
        Learner::new(shape, 3, 20, draw).fit("test", Schedule { rate: 0.03, ..Schedule::plain(1500, 2) }, draw).model()
    };
    let (model, mut trace, test) = (train(), Trace::default(), draw(&mut Rng::with_seed(9)));
    model.forward(&test.inputs, &mut trace);
    assert!(goal::loss(&trace.outputs, &test.goals).0 < 0.4);
    assert_eq!(postcard::to_allocvec(&model).unwrap(), postcard::to_allocvec(&train()).unwrap());
}
