"""A project's logo as the header shows it, and the icons that a phone installs."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageStat

from rollbook import RollbookError
from rollbook_site.bundle import fingerprint
from rollbook_site.colours import contrast
from rollbook_site.file_cache import cached
from rollbook_site.pictures.folder import is_svg
from rollbook_site.pictures.picture_file import PictureFile
from rollbook_site.pictures.rasters import encoded
from rollbook_site.site.emblems import emblem_svg

# Each icon's side, and the share of it that the logo takes. A phone may cut a maskable one to a circle.
ICONS = {"icon-192.png": (192, 0.84), "icon-512.png": (512, 0.84), "icon-maskable.png": (512, 0.58)}
# Three pixels to the point, at the size that the home page shows it.
_HEADER_BOX = (576, 192)
_LEAST_CONTRAST = 2.5
_RECIPE = Path(__file__).read_bytes()
_DRAW_SVG = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let side = ((sys.inputs.longer): 512pt)
#image(bytes(sys.inputs.svg), format: "svg", ..side)"""


@dataclass(frozen=True)
class Logo:
    """`is_dark` means that it would be lost on the dark header, and needs a light ground."""

    address: str
    width: int
    height: int
    is_dark: bool
    # The logo and the icons, by address.
    files: dict[str, bytes]


def make_logo(file: PictureFile | None, accent: str, header: str) -> Logo:
    """`header` is the colour behind it. A project with no logo gets a plain die in its accent colour."""
    if file:
        data, size = file.largest.data, (file.largest.width, file.largest.height)
        suffix = "svg" if is_svg(file.path) else "webp"
    else:
        die = str(emblem_svg("dice-5")).replace("<svg ", f'<svg fill="{accent}" ', 1)
        data, size, suffix = die.encode(), (24, 24), "svg"

    def make() -> dict[str, bytes]:
        image = (_drawn(data, size) if suffix == "svg" else Image.open(BytesIO(data))).convert("RGBA")
        ground = "white" if _is_lost_on(image, header) else header
        small = _fitted(image, *_HEADER_BOX)
        return {
            **{name: _icon(image, side, share, ground) for name, (side, share) in ICONS.items()},
            f"logo.{suffix}": data if suffix == "svg" else encoded(small, "WEBP", quality=90),
            "ground": ground.encode(),
        }

    files = cached(fingerprint(_RECIPE, data, header.encode()), make)
    is_dark = files.pop("ground") == b"white"
    return Logo(
        f"assets/logo.{suffix}", *size, is_dark, {f"assets/{name}": each for name, each in files.items()}
    )


def _drawn(svg: bytes, size: tuple[int, int]) -> Image.Image:
    """Pillow cannot draw an SVG, and Typst, which makes the book, can."""
    import typst

    inputs = {"svg": svg.decode(), "longer": "width" if size[0] > size[1] else "height"}
    try:
        png = typst.compile(_DRAW_SVG, format="png", ppi=72, sys_inputs=inputs)
    except typst.TypstError as error:
        raise RollbookError(f"the logo cannot be drawn ({error.message}); export it as a PNG") from None
    assert isinstance(png, bytes)
    return Image.open(BytesIO(png))


def _is_lost_on(image: Image.Image, ground: str) -> bool:
    """Whether the logo is see-through in places, and what it does paint is much like the ground."""
    alpha = image.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] in (0, 255):
        return False
    red, green, blue = map(round, ImageStat.Stat(image.convert("RGB"), alpha).mean)
    return contrast(f"rgb({red},{green},{blue})", ground) < _LEAST_CONTRAST


def _fitted(image: Image.Image, width: float, height: float) -> Image.Image:
    """Pillow's `contain` would round a very thin picture's short side to nothing."""
    scale = min(width / image.width, height / image.height)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS)


def _icon(image: Image.Image, side: int, share: float, ground: str) -> bytes:
    icon = Image.new("RGBA", (side, side), ground)
    logo = _fitted(image, side * share, side * share)
    icon.alpha_composite(logo, ((side - logo.width) // 2, (side - logo.height) // 2))
    return encoded(icon.convert("RGB").quantize(), "PNG", optimize=True)
