"""Scales a photograph or a drawing down with Pillow. Only its pixels are kept, and none of its metadata."""

import struct
import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from rollbook import RollbookError

# Half of a phone's column, all of it, and a wide screen's, each at two pixels to the point.
WIDTHS = (400, 800, 1600)
TALLEST = 4800
QUALITY = 80
MOST_PIXELS = 64_000_000

# Pillow reads dozens of other formats, some of them by running another program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_LARGE = f"is over the limit of {MOST_PIXELS:,} pixels; save a smaller copy"


def decoded(data: bytes, wanted_width: int) -> Image.Image:
    """The picture upright, in sRGB, as RGB or RGBA. A JPEG is decoded no larger than `wanted_width` needs."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise RollbookError(_TOO_LARGE)
            image.draft(None, (wanted_width, wanted_width))
            image = _in_srgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise RollbookError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise RollbookError("is not a PNG, JPEG, WebP or GIF inside; export it again as one") from None
    except (OSError, SyntaxError, TypeError, ValueError, struct.error) as error:
        raise RollbookError(f"is damaged ({error}); export it again") from None
    image.info.clear()
    return image


def scaled(image: Image.Image, width: int) -> Image.Image:
    """A copy no wider than `width` and no taller than `TALLEST`. It is never enlarged."""
    scale = min(1, width / image.width, TALLEST / image.height)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def web_copies(data: bytes) -> dict[tuple[int, int], bytes]:
    """WebP files by their width and height, narrowest first."""
    largest = scaled(decoded(data, WIDTHS[-1]), WIDTHS[-1])
    images = [*(scaled(largest, width) for width in WIDTHS if width < largest.width), largest]
    return {image.size: encoded(image, "WEBP", quality=QUALITY) for image in images}


def encoded(image: Image.Image, file_format: str, **options: int) -> bytes:
    image.save(out := BytesIO(), file_format, **options)
    return out.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    mode, profile = "RGBA" if image.has_transparency_data else "RGB", image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Sixteen bits of grey, which a plain conversion would clip to white.
        image = image.point(lambda value: value / 257)
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        # A browser also passes over a profile that it cannot read.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)
