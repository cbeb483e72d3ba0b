"""Embeds the JSON list of texts on standard input with PyTorch, and prints how fast that went, as JSON.

PyTorch is given every advantage: loading and tokenizing are not timed, and texts are batched by length.
"""

import json
import os
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

BATCH = 32
# Without instructions for it, bfloat16 is slow enough to take many minutes.
MOST_SECONDS = 20


def tokens_a_second(model: torch.nn.Module, batches: list[dict]) -> float:
    tokens = 0
    with torch.inference_mode():
        model(**batches[0])
        start = time.perf_counter()
        for batch in batches:
            model(**batch)
            tokens += int(batch["attention_mask"].sum())
            if time.perf_counter() - start > MOST_SECONDS:
                break
    return tokens / (time.perf_counter() - start)


def main() -> None:
    name = sys.argv[1]
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    tokenizer = AutoTokenizer.from_pretrained(name)
    texts = sorted(tokenizer(json.load(sys.stdin)).input_ids, key=len)
    batches = [
        tokenizer.pad({"input_ids": texts[start : start + BATCH]}, return_tensors="pt")
        for start in range(0, len(texts), BATCH)
    ]
    # Shuffled, so that a run that is cut short has seen every length.
    torch.manual_seed(1)
    batches = [batches[index] for index in torch.randperm(len(batches))]
    speeds = {
        precision: tokens_a_second(AutoModel.from_pretrained(name, dtype=getattr(torch, precision)), batches)
        for precision in ("float32", "bfloat16")
    }
    json.dump({"version": torch.__version__, "tokens": sum(map(len, texts)), "tokens_a_second": speeds}, sys.stdout)


if __name__ == "__main__":
    main()
