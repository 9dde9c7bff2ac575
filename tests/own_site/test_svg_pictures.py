"""An SVG keeps what it draws, and loses whatever could run a script or call another host."""

from xml.etree import ElementTree

import pytest

from rollbook import RollbookError
from rollbook_site.pictures.svg import clean_svg

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
DOT = '<circle r="4" />'


def svg(body, root='viewBox="0 0 40 30"', before=""):
    return f"{before}<svg {NAMESPACES} {root}>{body}{DOT}</svg>".encode()


@pytest.mark.parametrize(
    "body",
    [
        "<script>evil()</script>",
        '<s:script xmlns:s="http://www.w3.org/2000/svg">evil()</s:script>',
        '<script xmlns="http://www.w3.org/1999/xhtml">evil()</script>',
        '<rect onclick="evil()"/>',
        '<rect ONLOAD="evil()"/>',
        '<a href="javascript:evil()"><rect/></a>',
        '<a xlink:href=" java&#9;script:evil()" ping="//evil.invalid"><rect/></a>',
        '<set attributeName="href" to="javascript:evil()"/>',
        '<animate attributeName="href" values="//evil.invalid/a.png"/>',
        '<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="//evil.invalid"/></foreignObject>',
        '<image href="https://evil.invalid/a.png"/>',
        '<image href="../evil.png"/>',
        '<image href="data:image/svg+xml,evil"/>',
        '<use xlink:href="//evil.invalid/a.svg#a"/>',
        '<filter><feImage href="//evil.invalid"/></filter>',
        '<rect fill="url(//evil.invalid/a.svg#a)"/>',
        "<rect style=\"fill: URL( 'https://evil.invalid' )\"/>",
        r'<rect style="fill: \75rl(//evil.invalid)"/>',
        '<style>@import "//evil.invalid/a.css";</style>',
        "<style>@im<!-- -->port<![CDATA[ '//evil.invalid']]>;</style>",
        "<style>@im<g/>port '//evil.invalid';</style>",
        "<style>@im@import x;port '//evil.invalid';</style>",
        '<style>svg { background: -webkit-image-set("//evil.invalid" 1x) }</style>',
        "<style>@font-face { src: url(//evil.invalid/a.woff2) }</style>",
    ],
)
def test_a_script_or_an_outside_reference_is_removed_and_reported(body):
    cleaned = clean_svg(svg(f"\n{body}"))
    assert b"evil" not in cleaned.data
    assert DOT.encode() in cleaned.data
    assert set(cleaned.removed.values()) == {2}


def test_nothing_outside_the_drawing_survives():
    before = '<?xml-stylesheet href="//evil.invalid/a.xsl"?><!DOCTYPE svg SYSTEM "//evil.invalid/a.dtd">'
    body = '<metadata>evil</metadata><!--evil--><g xml:base="//evil.invalid/" data-author="evil"/>'
    assert b"evil" not in clean_svg(svg(body, 'viewBox="0 0 4 3" onload="evil()"', before)).data


def test_a_drawing_keeps_its_text_styles_and_own_references():
    body = (
        '<style>.a > b { fill: url("#fade") }</style><linearGradient id="fade"/>'
        '<text>Salt &amp; <tspan>&lt;iron&gt;</tspan> inn</text><use xlink:href="#fade"/>'
        '<image xlink:href="data:image/png;base64,AAAA"/>'
    )
    cleaned = clean_svg(svg(body))
    written, original = map(ElementTree.fromstring, (cleaned.data, svg(body)))
    assert list(map(ElementTree.tostring, written)) == list(map(ElementTree.tostring, original))
    assert cleaned.removed == {}


def test_a_web_font_goes_and_the_rest_of_its_style_sheet_stays():
    css = "@import url('https://fonts.invalid/css?family=A:wght@400;700'); text { fill: red }"
    assert b"<style> text { fill: red }</style>" in clean_svg(svg(f"<style>{css}</style>")).data


def test_a_link_in_text_keeps_its_words():
    assert (
        b"<text>to <tspan>the inn</tspan></text>"
        in clean_svg(svg('<text>to <a href="/">the inn</a></text>')).data
    )


def test_illustrators_entities_are_read():
    source = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" viewBox="0 0 4 3"/>'
    assert clean_svg(source.encode()).width == 4


@pytest.mark.parametrize(
    ("root", "size"),
    [
        ('viewBox="-5,-5,400,300" width="100%" height="100%"', (400, 300)),
        ('width="2in" height="25.4mm"', (192, 96)),
        ('viewBox="0 0 4 3" width="80" height="60"', (80, 60)),
    ],
)
def test_the_size_is_in_pixels_and_there_is_always_a_view_box(root, size):
    cleaned = clean_svg(svg("", root))
    assert (cleaned.width, cleaned.height) == size
    assert b"viewBox" in cleaned.data


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "not a well-formed SVG"),
        (b"<svg>\n<g></svg>", "line 2"),
        (b'<?xml version="1.0" encoding="nope"?><svg/>', "not a well-formed SVG"),
        (b"<html><script/></html>", "not an SVG inside"),
        (svg("", ""), "has no size"),
        (svg("", 'viewBox="0 0 0 nan"'), "has no size"),
        (svg("<g>" * 100 + "</g>" * 100), "deeper than the limit of 100"),
        (svg("&a;", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>'), "XML entity"),
        (svg("&b;", before='<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'), "XML entity"),
    ],
)
def test_what_cannot_be_drawn_is_refused(source, cause):
    with pytest.raises(RollbookError, match=cause):
        clean_svg(source)
