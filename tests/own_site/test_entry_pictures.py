"""Pictures in entries: where their files may be, how they are scaled, and what a mistake is told."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from rollbook import RollbookError
from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.pictures import folder, rasters
from rollbook_site.pictures.folder import picture_path
from rollbook_site.pictures.logo import make_logo
from rollbook_site.pictures.picture_file import prepare_picture
from rollbook_site.project_file import find_project
from rollbook_site.project_games import load_games_of
from rollbook_site.site_loading import site_of
from tests.support.own_project import picture, write_files

ORIENTATION, CAMERA = 0x0112, 0x010F
SKIRMISH = {"rollbook.yaml": "title: A\ngames: [skirmish]"}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "cache_folder", lambda: tmp_path / "cache")


@pytest.fixture
def prepare(tmp_path):
    return lambda data, name="a.png": prepare_picture(write_files(tmp_path, {name: data}) / name)


def opened(data):
    return Image.open(BytesIO(data))


def is_near(pixel, colour):
    return all(abs(got - wanted) < 12 for got, wanted in zip(pixel, colour, strict=True))


@pytest.mark.parametrize(
    ("size", "copies"),
    [
        ((1700, 170), [(400, 40), (800, 80), (1600, 160)]),
        ((500, 100), [(400, 80), (500, 100)]),
        ((40, 30), [(40, 30)]),
        ((20, 9600), [(10, 4800)]),
    ],
)
def test_copies_are_scaled_down_and_never_up(prepare, size, copies):
    file = prepare(picture(size))
    assert [(copy.width, copy.height) for copy in file.copies] == copies
    assert [opened(copy.data).size for copy in file.copies] == copies


def test_a_photo_is_turned_upright_and_loses_its_metadata(prepare):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, CAMERA: "secret"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = picture((80, 40), "JPEG", exif=exif, comment="secret", xmp=b"secret", icc_profile=profile)
    file = prepare(photo, "a.jpg")
    for data in (file.largest.data, file.for_print()[0]):
        image = opened(data)
        # A quarter turn clockwise takes the red corner from the top left to the top right.
        assert image.size == (40, 80)
        assert is_near(image.getpixel((35, 5)), (255, 0, 0))
        assert b"secret" not in data
        assert not {"exif", "icc_profile", "xmp"} & set(image.info)


def test_transparency_print_colours_and_sixteen_bit_grey_keep_their_look(prepare):
    def corner(data, name="a.png"):
        return opened(prepare(data, name).largest.data).getpixel((30, 30))

    assert corner(picture((32, 32), mode="RGBA", colour=(0, 0, 0, 0)))[3] == 0
    assert is_near(corner(picture((32, 32), "JPEG", "CMYK", (255, 0, 0, 0)), "a.jpg"), (0, 255, 255))
    assert is_near(corner(rasters.encoded(Image.new("I;16", (32, 32), 0x8000), "PNG")), (128, 128, 128))


def test_a_picture_is_scaled_once_until_its_contents_change(prepare, monkeypatch):
    scaled, scale = [], rasters.web_copies
    monkeypatch.setattr(rasters, "web_copies", lambda data: scaled.append(data) or scale(data))
    first, second = picture((8, 8)), picture((9, 9))
    files = [prepare(first), prepare(first, "renamed.png"), prepare(second)]
    assert scaled == [first, second]
    assert files[0].copies == files[1].copies
    assert files[0].largest.address != files[2].largest.address


def claiming(width, height):
    """A PNG whose header gives a size that it does not hold."""
    data, header = picture((1, 1)), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a PNG, JPEG, WebP or GIF inside"),
        (picture((8, 8), "BMP"), "is not a PNG, JPEG, WebP or GIF inside"),
        (picture((64, 64))[:-60], "is damaged"),
        (claiming(9000, 9000), "is over the limit of 64,000,000 pixels"),
        (claiming(90_000, 90_000), "is over the limit of 64,000,000 pixels"),
        (bytes(5001), "is over the limit of 5,000 bytes"),
    ],
    ids=["empty", "other format", "cut off", "large", "huge", "heavy"],
)
def test_a_file_that_cannot_be_used_is_refused(prepare, monkeypatch, data, cause):
    monkeypatch.setattr(folder, "MOST_BYTES", 5000)
    with pytest.raises(RollbookError, match=f"'a.png' {cause}"):
        prepare(data)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../secret.png", "outside the pictures folder"),
        ("maps\\..\\..\\secret.png", "outside the pictures folder"),
        ("/secret.png", "outside the pictures folder"),
        ("C:secret.png", "outside the pictures folder"),
        ("https://example.org/a.png", "on another site"),
        ("link.png", "a link that leads out"),
        ("up/secret.png", "a link that leads out"),
        ("loop.png", "a link that leads out|there is no"),
        ("maps/Inn.png", "the nearest is 'maps/inn.png'"),
        ("notes.html", "does not end as a picture does"),
        ("a\0.png", "one line"),
    ],
)
def test_a_path_cannot_leave_the_pictures_folder(tmp_path, name, cause):
    write_files(tmp_path, {"secret.png": "", "pictures/maps/inn.png": "", "pictures/notes.html": ""})
    for link, target in {"link.png": "../secret.png", "up": "..", "loop.png": "loop.png"}.items():
        (tmp_path / "pictures" / link).symlink_to(target)
    assert picture_path(tmp_path, "pictures/maps/inn.png").name == "inn.png"
    with pytest.raises(RollbookError, match=cause):
        picture_path(tmp_path, name)


def test_the_pictures_folder_cannot_itself_be_a_link_to_elsewhere(tmp_path):
    write_files(tmp_path, {"private/secret.png": "", "pack/pack.yaml": ""})
    (tmp_path / "pack/pictures").symlink_to("../private")
    with pytest.raises(RollbookError, match="a link that leads out"):
        picture_path(tmp_path / "pack", "secret.png")


def test_a_dark_logo_gets_a_white_ground(prepare):
    def logo(colour):
        drawing = f'<svg viewBox="0 0 20 10"><circle cx="10" cy="5" r="4" fill="{colour}"/></svg>'
        made = make_logo(prepare(drawing, "logo.svg"), "#ffffff", "#101010")
        icon = opened(made.files["assets/icon-192.png"]).convert("RGB")
        return made.is_dark, icon.size, icon.getpixel((0, 0)), icon.getpixel((96, 96))

    assert logo("black") == (True, (192, 192), (255, 255, 255), (0, 0, 0))
    assert logo("yellow") == (False, (192, 192), (16, 16, 16), (255, 255, 0))


def test_a_very_thin_logo_still_makes_icons(prepare):
    logo = make_logo(prepare(picture((1600, 1))), "#ffffff", "#101010")
    assert opened(logo.files[logo.address]).size == (576, 1)


def test_a_file_is_taken_from_the_pack_or_project_whose_yaml_names_it(tmp_path):
    term = "- {name: %s, summary: Wet., pictures: [{file: map.png, alt: A map}]}\n"
    files = {
        "content/skirmish/terms.yaml": term % "Marsh",
        "pictures/map.png": picture((11, 11)),
        "pack/skirmish/terms.yaml": term % "Ferry" + "- {replaces: marsh, summary: Wetter.}",
        "pack/pictures/map.png": picture((22, 22)),
    }
    own, packs = find_project(write_files(tmp_path, SKIRMISH | files)), [tmp_path / "pack"]
    site = site_of(load_games_of(own, packs=packs), own, packs)
    assert {key[2]: files[0].largest.width for key, files in site.pictures.files.items()} == {
        "marsh": 11,
        "ferry": 22,
    }


def test_check_gives_the_line_of_each_mistake(tmp_path, capsys):
    terms = """- name: Marsh
  summary: Wet.
  text: Very wet.
  pictures:
    - {file: mop.png, alt: A map}
    - alt: A lantern
      file: lantern.svg
"""
    files = {
        "rollbook.yaml": "title: A\ngames: [skirmish]\nlogo: logo.png",
        "content/skirmish/terms.yaml": terms,
        "pictures/map.png": picture((8, 8)),
        "pictures/logo.png": "not a picture",
        "pictures/lantern.svg": '<svg viewBox="0 0 1 1">\n<script/></svg>',
    }
    assert main(["check", "--project", str(write_files(tmp_path, files))]) == 2
    said = capsys.readouterr().err
    assert f"terms.yaml:5: there is no 'mop.png' in {tmp_path / 'pictures'}; the nearest is 'map.png'" in said
    assert "terms.yaml:7: 'lantern.svg' is published without a script (its line 2)" in said
    assert "rollbook.yaml:3: 'logo.png' is not a PNG" in said

    write_files(tmp_path, {"content/skirmish/terms.yaml": terms.replace(", alt: A map", "")})
    assert main(["check", "--project", str(tmp_path)]) == 2
    assert "terms.yaml:5: a picture needs `alt`" in capsys.readouterr().err
