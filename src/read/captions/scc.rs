//! Scenarist's SCC: CEA-608 byte pairs in hexadecimal, one pair a frame from each line's timecode.

use std::sync::LazyLock;

use cea608_types::tables::{Channel, Code};
use cea608_types::{Cea608, Cea608State, Mode, ParserError, Text};

use crate::read::clock::Clock;
use crate::read::script::{Genre, Script, Timing};
use crate::read::text::{first_bytes, lines};

const SIGNATURE: &str = "scenarist_scc v";
const FRAME_RATE: f64 = 30000.0 / 1001.0;

pub fn is_scc(text: &str) -> bool {
    lines::filled(first_bytes(text, 500)).take(5).any(is_signature)
}

fn is_signature(line: &str) -> bool {
    first_bytes(line, SIGNATURE.len()).eq_ignore_ascii_case(SIGNATURE)
}

pub fn read(text: &str) -> Script {
    let mut screen = Screen {
        script: Script::new("scc", Genre::Captions),
        rows: Default::default(),
        row: 14,
        mode: Mode::RollUp2,
        since: None,
    };
    let mut decoder = Decoder::default();
    let mut channel: Option<Channel> = None;
    let (mut damaged, mut on_other_channel, mut now) = (0, 0, 0.0);
    for line in lines::filled(text).filter(|line| !is_signature(line)) {
        let Some((clock, pairs)) = Clock::leading(line).filter(|(clock, _)| clock.fields == 3) else {
            damaged += 1;
            continue;
        };
        // Drop-frame timecode keeps up with the clock. The other kind runs a thousandth slow.
        now = clock.at(30.0) * if clock.drop_frame { 1.0 } else { 30.0 / FRAME_RATE };
        let mut is_damaged = false;
        for pair in pairs.split_whitespace() {
            match u16::from_str_radix(pair, 16).ok().and_then(|pair| decoder.decode(pair.to_be_bytes()).ok()) {
                Some(Some(code)) if *channel.get_or_insert(code.channel()) == code.channel() => screen.obey(code, now),
                Some(Some(code)) => on_other_channel += usize::from(matches!(code, Cea608::Text(_))),
                Some(None) => {}
                None => is_damaged = true,
            }
            now += 1.0 / FRAME_RATE;
        }
        damaged += usize::from(is_damaged);
    }
    screen.flush(now);
    let mut script = screen.script;
    script.remark_on(damaged, "damaged-line", "Lines that are not SCC were skipped, in whole or in part");
    script.remark_on(
        on_other_channel,
        "other-track-skipped",
        "Character pairs on a second caption channel were skipped",
    );
    script
}

/// The character that each byte stands for outside a control code.
static CHARACTERS: LazyLock<[Option<char>; 128]> = LazyLock::new(|| {
    std::array::from_fn(|byte| Code::from_data([0, byte as u8].map(with_parity)).ok().and_then(|[_, code]| code.char()))
});

/// The library's decoder searches its tables four times a pair, so it sees only the first of each run of characters.
#[derive(Default)]
struct Decoder {
    state: Cea608State,
    /// The channel of the last pair, if that was characters.
    run: Option<Channel>,
}

impl Decoder {
    fn decode(&mut self, pair: [u8; 2]) -> Result<Option<Cea608>, ParserError> {
        let [char1, char2] = pair.map(|byte| CHARACTERS[usize::from(byte & 0x7f)]);
        if let (Some(channel), Some(_)) = (self.run, char1) {
            return Ok(Some(Cea608::Text(Text { needs_backspace: false, char1, char2, channel })));
        }
        let code = self.state.decode(pair.map(with_parity))?;
        self.run = char1.and(code.as_ref()).map(Cea608::channel);
        Ok(code)
    }
}

/// Parity guards a broadcast, not a file, and some tools leave it out.
fn with_parity(byte: u8) -> u8 {
    if byte.count_ones() % 2 == 1 { byte } else { byte ^ 0x80 }
}

/// The text that has been sent but not yet written to the script.
struct Screen {
    script: Script,
    rows: [String; 15],
    row: usize,
    mode: Mode,
    /// When its first character was sent.
    since: Option<f64>,
}

impl Screen {
    fn obey(&mut self, code: Cea608, now: f64) {
        let (row, pops_on) = (&mut self.rows[self.row], self.mode == Mode::PopOn);
        match code {
            Cea608::Text(text) => {
                if text.needs_backspace {
                    row.pop();
                }
                row.extend(text.char1.into_iter().chain(text.char2));
                self.since.get_or_insert(now);
            }
            Cea608::Backspace(_) => drop(row.pop()),
            Cea608::MidRowChange(..) => row.push(' '),
            Cea608::Preamble(_, address) => {
                row.push(' ');
                let next = usize::from(address.row()).min(14);
                if !pops_on && next != self.row {
                    self.flush(now);
                }
                self.row = next;
            }
            Cea608::NewMode(_, mode) => {
                if !pops_on && mode == Mode::PopOn {
                    self.flush(now);
                }
                self.mode = mode;
            }
            Cea608::EndOfCaption(_) => {
                self.since = None;
                self.flush(now);
            }
            Cea608::CarriageReturn(_) | Cea608::EraseDisplay(_) if !pops_on => self.flush(now),
            Cea608::EraseNonDisplay(_) if pops_on => self.rows = Default::default(),
            _ => {}
        }
    }

    fn flush(&mut self, now: f64) {
        let start = self.since.take().unwrap_or(now);
        let rows = std::mem::take(&mut self.rows);
        let shown: Vec<_> = rows.iter().map(|row| row.trim()).filter(|row| !row.is_empty()).collect();
        if !shown.is_empty() {
            self.script.cue(Timing::new(Some(start), None));
            self.script.text.push_str(&shown.join("\n"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_as_the_library_does() {
        let (mut own, mut library) = (Decoder::default(), Cea608State::default());
        let mut random = fastrand::Rng::with_seed(1);
        let mut pairs = [[0; 2]; 3];
        for _ in 0..100_000 {
            // From a small stock, so that a control code is often repeated, at once or after some characters.
            pairs[random.usize(..3)] = [random.u8(..), random.u8(..)];
            let pair = pairs[random.usize(..3)];
            assert_eq!(own.decode(pair).ok(), library.decode(pair.map(with_parity)).ok(), "{pair:x?}");
        }
    }
}
