"""Fine-tunes RoBERTa on the labelled sheets, and then has it mark every story as an editor would.

Usage: python edit.py TAUGHT [SHARE]. Reads TAUGHT/sheets.jsonl.gz, or that share of it, and writes
TAUGHT/marked.jsonl.gz (see docs/training.md). A stopped run goes on from its checkpoint, TAUGHT/editor.pt.
"""

import gzip
import json
import random
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import (
    AutoModel,
    AutoTokenizer,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    get_linear_schedule_with_warmup,
)

Sheet = dict[str, Any]

ENCODER = "FacebookAI/roberta-base"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Each mark's weight in the loss. A choice is of one line among all; a flag is on each line, or on each word.
CHOICES = {"best": 1.0, "source": 1.0, "told": 0.5}
LINE_FLAGS = {
    "extract": 0.3,
    "spontaneous": 0.02,
    "opens": 0.5,
    "story": 0.04,
    "menu": 0.04,
    "advert": 0.04,
    "link": 0.04,
}
WORD_FLAGS = {"kept": 0.3, "in_gist": 0.03, "in_answers": 0.04}
OF_STORIES = [*CHOICES, "extract", "spontaneous"]
ORIGINS = ["given", "added", "broadcaster"]
EPOCHS = 3
CHECKPOINT_STEPS = 200 if DEVICE == "cuda" else 10
WINDOW, CONTEXT, LONGEST_LINE = 510, 48, 200
# A story is marked whole, and again this often with lines left out. Words are marked in its likeliest lines only.
ABRIDGEMENTS, WORDED_LINES = 2, 3


class Editor(nn.Module):
    """The encoder reads a window of lines at a time, and an LSTM over the lines joins the windows."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.encoder = encoder
        self.origins = nn.Embedding(len(ORIGINS), width, _weight=torch.zeros(len(ORIGINS), width))
        self.context = nn.LSTM(width, width // 2, bidirectional=True, batch_first=True)
        self.lines = nn.Linear(width, len(CHOICES) + len(LINE_FLAGS))
        self.words = nn.Sequential(nn.Linear(2 * width, 256), nn.GELU(), nn.Linear(256, len(WORD_FLAGS)))

    def forward(self, sheets: list[Sheet]) -> tuple[Tensor, Tensor]:
        """Logits for all the sheets' lines, and for all their words."""
        windows, owners, word_starts, word_lines, line = [], [], [], [], 0
        for sheet in sheets:
            for index, (tokens, starts) in enumerate(sheet["encoded"]):
                if index == 0 or len(windows[-1]) + len(tokens) > WINDOW:
                    windows.append([0, *(windows[-1][1:][-CONTEXT:] if index else [])])
                    owners.append([-1] * len(windows[-1]))
                word_starts.append(starts + (len(windows) - 1) * WINDOW + len(windows[-1]))
                word_lines.append(np.full(len(starts), line))
                windows[-1] += tokens
                owners[-1] += [line] * len(tokens)
                line += 1
        ids, owners = padded(windows, 1), padded(owners, -1).flatten() + 1
        with torch.autocast(DEVICE, torch.bfloat16):
            states = self.encoder(ids, attention_mask=ids != 1).last_hidden_state.flatten(0, 1).float()
        lines = (
            states.new_zeros(line + 1, states.shape[1]).index_add(0, owners, states)
            / owners.bincount().clamp(min=1)[:, None]
        )
        lines = lines[1:].split([len(sheet["encoded"]) for sheet in sheets])
        lines = [own + self.origins.weight[ORIGINS.index(sheet["origin"])] for own, sheet in zip(lines, sheets)]
        joined = nn.utils.rnn.unpack_sequence(self.context(nn.utils.rnn.pack_sequence(lines, enforce_sorted=False))[0])
        lines = nn.functional.dropout(torch.cat(lines) + torch.cat(joined), 0.1, self.training)
        word_starts, word_lines = (
            torch.from_numpy(np.concatenate(own)).to(DEVICE) for own in (word_starts, word_lines)
        )
        return self.lines(lines), self.words(torch.cat([states[word_starts], lines[word_lines]], 1))


def padded(rows: list[list[int]], filler: int) -> Tensor:
    return torch.from_numpy(np.array([row + [filler] * (WINDOW - len(row)) for row in rows])).to(DEVICE)


def encode(tokenizer: PreTrainedTokenizerBase, sheets: list[Sheet]) -> None:
    """Gives each line its tokens, and the token at which each of its words starts."""
    opens_word = np.array([token.startswith("Ġ") for token in tokenizer.convert_ids_to_tokens(range(len(tokenizer)))])
    for sheet in sheets:
        # The encoder has seen little text in capitals.
        texts = ["\n " + (line.lower() if line.isupper() else line) for line in sheet["lines"]]
        sheet["encoded"] = [
            (tokens[:LONGEST_LINE], np.flatnonzero(opens_word[tokens]).clip(max=LONGEST_LINE - 1))
            for tokens in tokenizer(texts, add_special_tokens=False)["input_ids"]
        ]


def batches(sheets: Iterable[Sheet], tokens: int) -> Iterator[list[Sheet]]:
    batch, size = [], 0
    for sheet in sheets:
        batch.append(sheet)
        size += sum(len(own) for own, _ in sheet["encoded"])
        if size >= tokens:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def flag_loss(logits: Tensor, sheets: list[Sheet], flags: dict[str, float], counts: list[int]) -> Tensor:
    def goal(name: str) -> np.ndarray:
        return np.concatenate(
            [np.array(sheet["marks"].get(name, [None] * count), "f") for sheet, count in zip(sheets, counts)]
        )

    goals = torch.from_numpy(np.stack([goal(name) for name in flags], 1)).to(DEVICE)
    weights = logits.new_tensor(list(flags.values())) * ~goals.isnan()
    return binary_cross_entropy_with_logits(logits, goals.nan_to_num(), weights, reduction="sum")


def word_count(sheet: Sheet) -> int:
    return sum(len(starts) for _, starts in sheet["encoded"])


def loss(editor: Editor, sheets: list[Sheet]) -> Tensor:
    lines, words = editor(sheets)
    counts = [len(sheet["encoded"]) for sheet in sheets]
    surprises = torch.cat([-own.log_softmax(0) for own in lines[:, : len(CHOICES)].split(counts)])
    goals = [[sheet["marks"].get(name, [0] * count) for name in CHOICES] for sheet, count in zip(sheets, counts)]
    goals = lines.new_tensor(np.concatenate(goals, 1).T * list(CHOICES.values()))
    return (
        (surprises * goals).sum()
        + flag_loss(lines[:, len(CHOICES) :], sheets, LINE_FLAGS, counts)
        + flag_loss(words, sheets, WORD_FLAGS, list(map(word_count, sheets)))
    )


def save(checkpoint: Path, parts: dict[str, Any], share: float, step: int, steps: int) -> None:
    """Writes beside the last checkpoint, so that a stop in mid-write does not lose it."""
    states = {name: part.state_dict() for name, part in parts.items()}
    dropout = (torch.cuda if DEVICE == "cuda" else torch).get_rng_state()
    partial = checkpoint.with_suffix(".partial")
    torch.save({**states, "share": share, "step": step, "steps": steps, "dropout": {DEVICE: dropout}}, partial)
    partial.replace(checkpoint)


def resume(checkpoint: Path, parts: dict[str, Any], share: float, steps: int) -> int:
    """Restores the parts, and returns how many steps are done."""
    saved = torch.load(checkpoint, "cpu")
    if (saved.get("share"), saved.get("steps")) != (share, steps):
        sys.exit(
            f"{checkpoint} is from another run: share {saved.get('share')} in {saved.get('steps')} steps, "
            f"not share {share} in {steps}. Move it away to start afresh."
        )
    for name, part in parts.items():
        part.load_state_dict(saved[name])
    if DEVICE in saved["dropout"]:
        (torch.cuda if DEVICE == "cuda" else torch).set_rng_state(saved["dropout"][DEVICE])
    print(f"going on after step {saved['step']} of {steps}", flush=True)
    return saved["step"]


def fit(editor: Editor, sheets: list[Sheet], share: float, checkpoint: Path) -> None:
    """Each epoch has the labels that have gists and questions twice, since they are the fewer."""
    sheets = sheets + [sheet for sheet in sheets if "in_answers" in sheet["marks"]]
    steps = [batch for _ in range(EPOCHS) for batch in batches(random.sample(sheets, len(sheets)), 10_000)]
    heads = [weights for name, weights in editor.named_parameters() if not name.startswith("encoder")]
    optimiser = torch.optim.AdamW(
        [{"params": editor.encoder.parameters(), "lr": 3e-5}, {"params": heads, "lr": 4e-4}], fused=True
    )
    schedule = get_linear_schedule_with_warmup(optimiser, len(steps) // 15, len(steps))
    parts = {"editor": editor, "optimiser": optimiser, "schedule": schedule}
    done = resume(checkpoint, parts, share, len(steps)) if checkpoint.exists() else 0
    editor.train()
    for step, batch in enumerate(steps[done:], done + 1):
        own = loss(editor, batch) / len(batch)
        own.backward()
        nn.utils.clip_grad_norm_(editor.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if step % CHECKPOINT_STEPS == 0 or step == len(steps):
            save(checkpoint, parts, share, step, len(steps))
            print(f"step {step} of {len(steps)}: loss {own.item():.2f}", flush=True)


def with_abridgements(sheets: list[Sheet]) -> Iterator[Sheet]:
    for sheet in sheets:
        count = len(sheet["lines"])
        yield {**sheet, "origin": "given"}
        for _ in range(ABRIDGEMENTS if count >= 6 else 0):
            span = range(random.choice([0, 0, 1, 2]), random.randint(min(count, 8), count))
            kept = [line for line in span if random.random() > 0.2] or [0]
            yield {
                **sheet,
                "origin": "given",
                **{name: [sheet[name][line] for line in kept] for name in ("lines", "encoded")},
            }


def rounded(shares: np.ndarray) -> list:
    return shares.astype(float).round(2).tolist()


@torch.no_grad()
def marked(editor: Editor, sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    """Each sheet with the editor's probabilities for its marks."""
    editor.eval()
    for batch in batches(sheets, 100_000 if DEVICE == "cuda" else 10_000):
        lines, words = (logits.cpu() for logits in editor(batch))
        lines, words = (
            lines.split([len(sheet["encoded"]) for sheet in batch]),
            words.sigmoid().split(list(map(word_count, batch))),
        )
        for sheet, own, of_words in zip(batch, lines, words):
            shares = torch.cat([own[:, : len(CHOICES)].softmax(0), own[:, len(CHOICES) :].sigmoid()], 1).numpy()
            shares = dict(zip([*CHOICES, *LINE_FLAGS], shares.T))
            marks = {name: rounded(shares[name]) for name in OF_STORIES}
            ends = np.cumsum([0] + [len(starts) for _, starts in sheet["encoded"]])
            likeliest = np.argsort(-shares["source"] - shares["told"])[:WORDED_LINES]
            cuts = [
                {"line": int(line), **dict(zip(WORD_FLAGS, rounded(of_words.numpy()[ends[line] : ends[line + 1]].T)))}
                for line in likeliest
            ]
            yield {"source": sheet["source"], "lines": sheet["lines"], "marks": marks, "cuts": cuts}


def read_sheets(path: Path, share: float) -> list[Sheet]:
    """A seeded share of the sheets, in their order. Its own generator leaves the order of training alone."""
    with gzip.open(path, "rt") as file:
        rows = list(file)
    chosen = random.Random(0).sample(range(len(rows)), round(share * len(rows)))
    return [json.loads(rows[index]) for index in sorted(chosen)]


def main(taught: Path, share: float = 1.0) -> None:
    if not 0 < share <= 1:
        sys.exit(f"The share must be above 0 and at most 1, not {share}.")
    random.seed(0)
    torch.manual_seed(0)
    sheets = read_sheets(taught / "sheets.jsonl.gz", share)
    labelled = [sheet for sheet in sheets if sheet["marks"]]
    if not labelled:
        sys.exit(f"A share of {share} holds no labelled sheet.")
    encode(AutoTokenizer.from_pretrained(ENCODER), sheets)
    editor = Editor(AutoModel.from_pretrained(ENCODER, add_pooling_layer=False)).to(DEVICE)
    if DEVICE == "cpu":
        # A whole batch's activations would take more memory than most machines have.
        editor.encoder.gradient_checkpointing_enable()
    fit(editor, labelled, share, taught / "editor.pt")
    with gzip.open(taught / "marked.jsonl.gz", "wt", compresslevel=1) as out:
        for row in marked(editor, with_abridgements([sheet for sheet in sheets if sheet["is_story"]])):
            print(json.dumps(row), file=out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(float, sys.argv[2:]))
