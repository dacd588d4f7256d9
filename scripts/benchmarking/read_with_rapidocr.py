"""Reads the photos of a NUL-separated list with RapidOCR's defaults, in two processes of one thread."""

import functools
import importlib
import multiprocessing
import sys
from pathlib import Path
from typing import Any


@functools.cache
def engine() -> Any:
    # Imported by name, because only the benchmark's own virtual environment has them.
    importlib.import_module("cv2").setNumThreads(1)
    threads = {
        f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1
        for kind in ("intra", "inter")
    }
    return importlib.import_module("rapidocr").RapidOCR(params=threads)


def read(photo: str) -> str:
    return " ".join(engine()(photo).txts or ())


if __name__ == "__main__":
    pool = multiprocessing.Pool(2)
    for text in pool.imap_unordered(read, Path(sys.argv[1]).read_text().split("\0")):
        print(text)
    pool.close()
    pool.join()
