"""Rebuild corpus/vectors.txt, which tells training which words are alike: python corpus/vectors.py

This alone downloads a model. It needs: pip install onnxruntime "tokenizers<1" huggingface_hub
"""

import numpy as np
from huggingface_hub import hf_hub_download
from labelled import CORPUS
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

from adjudicator.language.vocabulary import known_phrases, known_words

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 96
# Each number is kept as one hexadecimal digit, with zero between 7 and 8.
STEPS_IN_A_UNIT = 25


def embedded(entries: list[str]) -> np.ndarray:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    rows = []
    for entry in entries:
        ids = np.array([tokenizer.encode(entry.replace("-", " ")).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows.append(session.run(None, inputs)[0][0].mean(axis=0))
    return unit(np.array(rows))


def unit(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))


def main() -> None:
    entries = sorted([*known_words(), *known_phrases()])
    vectors = embedded(entries)
    vectors -= vectors.mean(axis=0)
    axes = np.linalg.svd(vectors, full_matrices=False).Vh[:DIMENSIONS]
    digits = np.floor(unit(vectors @ axes.T) * STEPS_IN_A_UNIT + 8).clip(0, 15).astype(int)
    lines = (
        f"{entry} {''.join(f'{x:x}' for x in row)}\n" for entry, row in zip(entries, digits, strict=True)
    )
    (CORPUS / "vectors.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
