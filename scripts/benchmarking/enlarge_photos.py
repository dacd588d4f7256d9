"""usage: enlarge_photos.py FOLDER PHOTO... Writes each photo at 12 megapixels, and a dataset of them."""

import importlib
import math
import sys
from pathlib import Path

PIXELS = 4032 * 3024

if __name__ == "__main__":
    # Imported by name, because only the benchmark's own virtual environment has it.
    images = importlib.import_module("PIL.Image")
    folder, photos = Path(sys.argv[1]), sys.argv[2:]
    folder.mkdir()
    names = [f"{number}.jpg" for number in range(len(photos))]
    for name, photo in zip(names, photos, strict=True):
        image = images.open(photo).convert("RGB")
        scale = math.sqrt(PIXELS / (image.width * image.height))
        image.resize((round(image.width * scale), round(image.height * scale))).save(
            folder / name, quality=92
        )
    (folder / "labels.csv").write_text("\n".join(["image", *names, ""]))
