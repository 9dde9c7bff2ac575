"""Writes small projects and pictures."""

from io import BytesIO

from PIL import Image


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def picture(size, file_format="PNG", mode="RGB", colour="blue", **options):
    """A plain picture whose top left quarter is red, to show which way up it is."""
    image = Image.new(mode, size, colour)
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    image.save(out := BytesIO(), file_format, **options)
    return out.getvalue()
