"""Labels the training text with spaCy: tags, heads and entities, and a vector for each common word.

Usage: python parse.py DATA OUT. Writes OUT/parsed.jsonl.gz and OUT/vectors.jsonl.gz (see docs/training.md).
"""

import gzip
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

# The most words to take from each corpus; the small ones are taken whole.
WORDS = {
    "labelled": 1_000_000,
    "bulletins": 300_000,
    "google-cased": 300_000,
    "packages": 800_000,
    "speech": 1_400_000,
    "articles-headlines": 1_400_000,
    "articles-highlights": 1_400_000,
}
SENTENCE_END = re.compile(r"""(?:(?<=[a-z]{4}[.?!])|(?<=[a-z]{2}[.?!]["”])|(?<=\s[a-z]{3}[.?!])) +(?=["“]?[A-Z])|\n+""")
MIN_COUNT = 3


def sentences_of(path: Path) -> Iterator[str]:
    for row in map(json.loads, gzip.open(path, "rt")):
        if "sentences" in row:
            yield from (sentence["text"] for sentence in row["sentences"])
        else:
            yield from SENTENCE_END.split(row["text"])


def is_well_formed(text: str) -> bool:
    """spaCy fails on text without case or punctuation."""
    return 3 <= len(text.split()) <= 60 and bool(re.fullmatch(r"""["“]?[A-Z0-9].*[a-z].*[.?!]["”]?""", text))


def sample(sentences: list[str], words: int) -> Iterator[str]:
    random.Random(0).shuffle(sentences)
    for text in sentences:
        words -= len(text.split())
        if words < 0:
            return
        yield text


def as_one_sentence(nlp: Language, text: str) -> Doc:
    doc = nlp.make_doc(text)
    for token in doc:
        token.is_sent_start = token.i == 0
    return doc


def write_vectors(nlp: Language, sentences: list[str], path: Path) -> None:
    counts = Counter(word for text in sentences for word in re.findall(r"[^\W\d_]+", text))
    seen = set()
    with gzip.open(path, "wt", compresslevel=1) as out:
        for word, count in counts.most_common():
            if count >= MIN_COUNT and word.lower() not in seen and nlp.vocab.has_vector(word):
                seen.add(word.lower())
                vector = [round(float(value), 3) for value in nlp.vocab.get_vector(word)]
                print(json.dumps({"word": word.lower(), "vector": vector}), file=out)


def main(data: Path, out: Path) -> None:
    nlp = spacy.load("en_core_web_lg", exclude=["lemmatizer", "attribute_ruler"])
    corpora = {name: [" ".join(t.split()) for t in sentences_of(data / "train" / f"{name}.jsonl.gz")] for name in WORDS}
    out.mkdir(parents=True, exist_ok=True)
    write_vectors(nlp, [text for texts in corpora.values() for text in texts], out / "vectors.jsonl.gz")
    texts = sorted(
        {t for name, all_ in corpora.items() for t in sample(list(filter(is_well_formed, all_)), WORDS[name])}
    )
    random.Random(0).shuffle(texts)
    with gzip.open(out / "parsed.jsonl.gz", "wt", compresslevel=1) as file:
        for done, doc in enumerate(nlp.pipe((as_one_sentence(nlp, text) for text in texts), batch_size=128)):
            tokens = [
                [len(doc.text[: t.idx].encode()), t.tag_, t.head.i, t.dep_, f"{t.ent_iob_}-{t.ent_type_}"] for t in doc
            ]
            print(json.dumps({"text": doc.text, "tokens": tokens}), file=file)
            if done % 10_000 == 0:
                print(f"{done} of {len(texts)} sentences", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
