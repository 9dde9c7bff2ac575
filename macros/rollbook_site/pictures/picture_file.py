"""One picture, made safe and ready to publish. What is slow to make is cached by the file's contents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import PIL

from rollbook import RollbookError
from rollbook_site.bundle import fingerprint
from rollbook_site.file_cache import cached
from rollbook_site.pictures import rasters
from rollbook_site.pictures.folder import FOLDER, is_svg, read_picture
from rollbook_site.pictures.svg import clean_svg

# About 300 pixels to the inch across a page of A4 or Letter.
PRINT_WIDTH = 2200

# A change to the scaling code, or to Pillow, must not be answered from the cache.
_RECIPE = Path(rasters.__file__).read_bytes() + PIL.__version__.encode()


@dataclass(frozen=True)
class Copy:
    """One published file. web/offline/pictures.ts reads the form of its address."""

    address: str
    width: int
    height: int
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class PictureFile:
    """`path` is the author's file, which is never published. `copies` run from narrow to wide."""

    path: Path
    copies: tuple[Copy, ...]
    # What was taken out of an SVG, with its line there.
    removed: Mapping[str, int] = field(default_factory=dict)

    @property
    def largest(self) -> Copy:
        return self.copies[-1]

    def for_print(self) -> tuple[bytes, str]:
        """The bytes to put in a PDF, and their format: `svg`, `png` or `jpg`."""
        if is_svg(self.path):
            return self.largest.data, "svg"
        image = rasters.scaled(rasters.decoded(read_picture(self.path), PRINT_WIDTH), PRINT_WIDTH)
        if image.mode == "RGBA" or image.getcolors(256):
            return rasters.encoded(image, "PNG"), "png"
        return rasters.encoded(image, "JPEG", quality=90), "jpg"


def prepare_picture(path: Path) -> PictureFile:
    try:
        data = read_picture(path)
        if is_svg(path):
            svg = clean_svg(data)
            copy = Copy(f"{FOLDER}/{fingerprint(svg.data)}.svg", svg.width, svg.height, svg.data)
            return PictureFile(path, (copy,), svg.removed)
        key = fingerprint(_RECIPE, data)
        files = cached(key, lambda: {f"{w}x{h}": each for (w, h), each in rasters.web_copies(data).items()})
    except RollbookError as error:
        raise RollbookError(f"'{path.name}' {error.message}") from None
    sizes = sorted((int(name.partition("x")[0]), int(name.partition("x")[2])) for name in files)
    copies = (Copy(f"{FOLDER}/{key}-{w}.webp", w, h, files[f"{w}x{h}"]) for w, h in sizes)
    return PictureFile(path, tuple(copies))
