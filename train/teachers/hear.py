"""Makes synthetic Whisper confidences: speaks training text with Piper, adds noise, recognises it and aligns the two.

Usage: python hear.py DATA OUT. Writes OUT/whisper.jsonl.gz in the format of train/recognised (see docs/training.md).
"""

import gzip
import json
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from piper import PiperVoice
from scipy.signal import lfilter, resample_poly

RUNS = 90
RUN_WORDS = 330
RATE = 16_000
VOICES = ["en/en_US/ljspeech/medium/en_US-ljspeech-medium", "en/en_US/john/medium/en_US-john-medium"]
SIGNAL_TO_NOISE_DB = [30, 15, 10, 6, 3]


def load_voice(name: str) -> PiperVoice:
    model, _ = (hf_hub_download("rhasspy/piper-voices", f"{name}.onnx{ending}") for ending in ("", ".json"))
    return PiperVoice.load(model)


def speak(voice: PiperVoice, text: str) -> np.ndarray:
    audio = np.concatenate([np.pad(chunk.audio_float_array, (0, 6000)) for chunk in voice.synthesize(text)])
    return resample_poly(audio, RATE, voice.config.sample_rate)


def with_noise(audio: np.ndarray, decibels: float, rng: np.random.Generator) -> np.ndarray:
    noise = lfilter([1], [1, -rng.uniform(0.3, 0.95)], rng.standard_normal(len(audio)))
    return (0.5 * (audio + noise * audio.std() / noise.std() / 10 ** (decibels / 20))).astype(np.float32)


def marks(heard: list[str], said: list[str]) -> Iterator[bool | None]:
    """Whether each heard word is wrong; None where numbers or compounds may only be spelled differently."""
    heard, said = ([re.sub(r"\W", "", word.lower()) for word in words] for words in (heard, said))
    for change, first, last, said_first, said_last in SequenceMatcher(None, heard, said, False).get_opcodes():
        ours, theirs = "".join(heard[first:last]), "".join(said[said_first:said_last])
        is_spelling = ours == theirs or re.search(r"\d", ours + theirs)
        yield from [False if change == "equal" else None if is_spelling else True] * (last - first)


def main(data: Path, out: Path) -> None:
    texts = [row["text"] for row in map(json.loads, gzip.open(data / "train/articles-headlines.jsonl.gz", "rt"))]
    voices, rng = [load_voice(name) for name in VOICES], np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        TransformersConverter("openai/whisper-base", copy_files=["tokenizer.json"]).convert(folder, force=True)
        whisper = WhisperModel(folder, compute_type="int8", cpu_threads=1)
    with gzip.open(out / "whisper.jsonl.gz", "wt") as file:
        for run, text in enumerate(random.Random(0).sample(texts, RUNS)):
            said = text.split()[:RUN_WORDS]
            audio = speak(voices[run % len(voices)], " ".join(said))
            audio = with_noise(audio, SIGNAL_TO_NOISE_DB[run % len(SIGNAL_TO_NOISE_DB)], rng)
            segments, _ = whisper.transcribe(audio, language="en", beam_size=1, temperature=0, word_timestamps=True)
            heard = [word for segment in segments for word in segment.words]
            words = [
                {
                    "text": word.word.strip(),
                    "start": word.start,
                    "end": word.end,
                    "confidence": word.probability,
                    "wrong": wrong,
                }
                for word, wrong in zip(heard, marks([word.word for word in heard], said))
            ]
            print(json.dumps({"source": "whisper-base", "words": words}), file=file, flush=True)
            print(f"{run + 1} of {RUNS} runs", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
