"""Embeds the photos of a NUL-separated list with the publisher's code, in two processes of one thread.

usage: embed_with_pytorch.py MODEL LIST

Each line of the output is a photo's embedding, in the list's order.
"""

import functools
import importlib
import json
import multiprocessing
import sys
from pathlib import Path
from typing import Any


@functools.cache
def model() -> tuple[Any, Any]:
    # Imported by name, because only the benchmark's own virtual environment has them.
    torch = importlib.import_module("torch")
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    transformers = importlib.import_module("transformers")
    # The classes' defaults are this model's configuration.
    config = transformers.SiglipVisionConfig()
    tower = transformers.SiglipVisionModel.from_pretrained(sys.argv[1], config=config)
    bilinear = 2
    return transformers.SiglipImageProcessor(resample=bilinear), tower


def embed(path: str) -> list[float]:
    processor, tower = model()
    photo = importlib.import_module("PIL.Image").open(path).convert("RGB")
    output = tower(**processor(images=photo, return_tensors="pt"))
    return list(output.pooler_output[0].tolist())


if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        for embedding in pool.imap(embed, Path(sys.argv[2]).read_text().split("\0")):
            print(json.dumps(embedding))
