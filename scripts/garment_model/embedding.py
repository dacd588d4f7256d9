"""Embeddings from tagbench's own image and text encoders, kept in a folder between fits."""

import base64
import hashlib
import subprocess
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

ROOT = Path(__file__).resolve().parents[2]


class Embedder:
    """Asks the program fitting-embed for whatever the folder lacks."""

    def __init__(self, program: Path, cache: Path) -> None:
        names = subprocess.check_output([program, "--names"], text=True)
        self.built_in_brands = names.splitlines()
        self.process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        # Any change to the encoders' arithmetic changes this answer, and so the folder.
        self.cache = cache / hashlib.sha256(self.ask("text probe")).hexdigest()[:16]
        self.cache.mkdir(parents=True, exist_ok=True)

    def photos(self, paths: Iterable[Path]) -> Floats:
        return np.array(
            [self.cached(f"photo {path}", path.read_bytes()) for path in paths]
        )

    def brands(self, names: Iterable[str]) -> Floats:
        return self.texts(names, kind="brand")

    def texts(self, texts: Iterable[str], kind: str = "text") -> Floats:
        requests = (f"{kind} {text}" for text in texts)
        return np.array(
            [self.cached(request, request.encode()) for request in requests]
        )

    def cached(self, request: str, content: bytes) -> Floats:
        file = self.cache / hashlib.sha256(content).hexdigest()
        if not file.exists():
            file.write_bytes(self.ask(request))
        return np.fromfile(file, np.float32)

    def ask(self, request: str) -> bytes:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            raise SystemExit(f"error: there is no embedding of {request}")
        return base64.b64decode(answer)
