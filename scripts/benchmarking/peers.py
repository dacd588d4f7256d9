"""Installs and runs the programs that tagbench is measured against."""

import os
import shutil
import sys
from pathlib import Path

from .measure import BenchmarkError, Cost, measure

PYTHON_PACKAGES = ["rapidocr==3.10.0", "onnxruntime==1.24.2", "pillow"]
PYTORCH_PACKAGES = ["torch==2.16.0", "transformers==5.27.1", "pillow"]
QUIET_AND_SERIAL = {"ORT_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1"}
HERE = Path(__file__).resolve().parent


def install_debian_packages(*packages: str) -> None:
    print(f"Installing {' '.join(packages)}", file=sys.stderr)
    if shutil.which("apt-get") is None:
        raise BenchmarkError(
            f"install the equivalent of Debian's {', '.join(packages)}, then try again"
        )
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    measure([*apt, "update"])
    measure([*apt, "install", "--yes", "--no-install-recommends", *packages])


def python_with_peers(folder: Path) -> Path:
    """The interpreter of the virtual environment `folder`, which is made if it lacks RapidOCR."""
    python = folder / "bin" / "python"
    try:
        measure(
            [python, "-c", "import onnxruntime, PIL; from rapidocr import RapidOCR"],
            QUIET_AND_SERIAL,
        )
    except BenchmarkError:
        # OpenCV links to the last two, even where nothing is displayed.
        install_debian_packages("python3-venv", "libgl1", "libglib2.0-0")
        print(f"Installing {' '.join(PYTHON_PACKAGES)} in {folder}", file=sys.stderr)
        measure([sys.executable, "-m", "venv", folder])
        measure([python, "-m", "pip", "install", *PYTHON_PACKAGES])
    return python


def tesseract(photos: list[Path], scratch: Path) -> Cost:
    """The `tesseract` command on two photos at a time."""
    if shutil.which("tesseract") is None:
        install_debian_packages("tesseract-ocr")
    command = ["-I{}", "tesseract", "{}", "stdout", "--psm", "11"]
    return measure(
        ["xargs", "-0", "-a", listing(photos, scratch), "-P2", *command],
        {"OMP_THREAD_LIMIT": "1"},
    )


def rapidocr(photos: list[Path], scratch: Path, python: Path) -> Cost:
    """Two processes of one thread, which each load the models once and take photos from one queue."""
    return measure(
        [python, HERE / "read_with_rapidocr.py", listing(photos, scratch)],
        QUIET_AND_SERIAL,
    )


def pytorch(photos: list[Path], scratch: Path, folder: Path) -> Cost:
    """The publisher's code on the weights that tagbench uses, in two processes of one thread."""
    python = folder / "bin" / "python"
    if not python.exists():
        measure([sys.executable, "-m", "venv", folder])
    print(
        f"Installing what {folder} lacks of {' '.join(PYTORCH_PACKAGES)}",
        file=sys.stderr,
    )
    measure([python, "-m", "pip", "install", *PYTORCH_PACKAGES])
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    model = os.environ.get("TAGBENCH_GARMENT_MODEL") or data / "tagbench/siglip2"
    return measure(
        [python, HERE / "embed_with_pytorch.py", model, listing(photos, scratch)],
        QUIET_AND_SERIAL,
    )


def listing(photos: list[Path], scratch: Path) -> Path:
    file = scratch / "photos.list"
    file.write_text("\0".join(map(str, photos)))
    return file
