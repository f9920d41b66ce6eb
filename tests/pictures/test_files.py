"""Finding and reading the files that a template's texts name."""

import io
from pathlib import Path

import pytest
from PIL import Image

from question_bank import InputError, generate, load_bank
from question_bank.authoring import picture_files

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48">{}</svg>'


@pytest.fixture
def asking(write):
    """Writes a template with this question into the bank b, and gives its path."""

    def make(question, parameters="{n: {from: 1, to: 3}}"):
        path = write("b/questions/t.yaml", "")
        text = f"title: T\nparameters: {parameters}\nquestion: |\n  {question}\nanswer: 2\n"
        path.write_text(text, encoding="utf-8")
        return path

    return make


def save(path, image=None, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (image or Image.new("RGB", (96, 48), "red")).save(path, **options)


def item_of(path, seed=1):
    return generate(load_bank().template(path), seed)


def pixels_of(path):
    (picture,) = item_of(path).pictures
    return Image.open(io.BytesIO(picture.content))


@pytest.mark.parametrize(
    ("address", "file"),
    [
        ("a.png", "questions/a.png"),
        ("./a.png", "a.png"),
        ('pictures/a.PNG "A title"', "pictures/a.PNG"),
        ("my picture (2).png", "my picture (2).png"),
        ("<my picture.png>", "my picture.png"),
        ("my%20picture.png", "my picture.png"),
    ],
)
def test_ways_to_name_a_file(asking, tmp_path, address, file):
    save(tmp_path / "b" / file)
    item = item_of(asking(f"See ![a [red] box]({address})."))
    (picture,) = item.pictures
    assert (item.text, picture.width) == (f"See ![a [red] box](figure:{picture.name}).", 1)


def test_code_and_escapes_name_no_picture(asking):
    text = r"Type `![a](b.png)` or \![c](d.png)."
    assert item_of(asking(text)).text == text


def test_each_variant_holds_only_its_own_picture(asking, tmp_path):
    for n in (1, 2, 3):
        save(tmp_path / f"b/p{n}.png", Image.new("RGB", (96 * n, 48)))
    template = load_bank().template(asking("![Box](p<< n >>.png)"))
    items = [generate(template, seed) for seed in range(20)]
    found = {(item.given["n"], *[picture.width for picture in item.pictures]) for item in items}
    assert found == {("1", 1), ("2", 2), ("3", 3)}


def test_a_list_may_hold_the_whole_picture(asking, tmp_path):
    save(tmp_path / "b/a.png")
    assert len(item_of(asking("<< story >>", "{story: ['See ![Box](a.png)']}")).pictures) == 1


def test_a_formula_takes_its_pictures_from_its_own_bank(write, tmp_path, qbank):
    save(tmp_path / "b/pictures/a.png")
    formula = "formula: twice(x)\nvalue: 2 * x\nexplain: See ![Box](pictures/a.png)"
    write("b/formulas/twice.yaml", formula)
    write("loose/t.yaml", "title: T\nquestion: Double 4.\nanswer: twice(4)")
    qbank("quiz", write("loose/quiz.yaml", "questions: [t.yaml]"), "--bank", "b", "--out", "q")
    (tmp_path / "b/pictures/a.png").unlink()
    qbank("quiz", "--out", "q", "--add", "--versions", 1)
    assert all("<img" in path.read_text("utf-8") for path in Path("q/solutions").iterdir())


def test_a_missing_picture_is_a_fault_and_stops_a_quiz_however_rare(asking, qbank, write, tmp_path):
    save(tmp_path / "b/dag.png")
    path = asking("<% if n > 999 %>![Graph](dog.png)<% endif %> Q", "{n: {from: 1, to: 1000}}")
    message = "line 3: there is no picture 'dog.png'"
    assert message in qbank("check", path, status=1).output
    blueprint = write("quiz.yaml", "questions: [b/questions/t.yaml]")
    refusal = qbank("quiz", blueprint, "--out", "q", status=2).stderr
    assert message in refusal
    assert "Did you mean 'dag.png'?" in refusal
    assert not Path("q").exists()


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("![a](../../outside.png)", "must be a file in the bank's folder"),
        ("![a](%2E%2E/%2E%2E/outside.png)", "must be a file in the bank's folder"),
        ("![a](/outside.png)", "must be a file in the bank's folder"),
        (r"![a](C:\outside.png)", "must be a file in the bank's folder"),
        ("![a](https://example.org/a.png)", "must be a file in the bank's folder"),
        ("![a](a.gif)", "must end in .png, .jpg, .jpeg, .svg"),
        ("![a]()", "must end in"),
        ("![a][1]", "write a picture as"),
        ("![a] (a.png)", "write a picture as"),
        ("![a](p<< m >>.png)", "only parameters with a fixed list of values"),
    ],
)
def test_names_that_are_refused(asking, tmp_path, question, message):
    save(tmp_path / "outside.png")
    with pytest.raises(InputError, match=message):
        item_of(asking(question, "{n: {from: 1, to: 3}, m: 2 * n}"))


def test_a_link_out_of_the_bank_is_refused(asking, tmp_path):
    path = asking("![a](a.png)")
    save(tmp_path / "outside.png")
    (tmp_path / "b/a.png").symlink_to(tmp_path / "outside.png")
    with pytest.raises(InputError, match="links to a file outside its bank"):
        item_of(path)


def test_instructions_cannot_lose_a_picture_silently(qbank, write):
    blueprint = write("quiz.yaml", "instructions: See ![a](a.png)\nquestions: [adjusted-r2]")
    assert "cannot show a picture" in qbank("quiz", blueprint, "--out", "q", status=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SVG.format("<script>alert(1)</script>"), "holds a script"),
        (SVG.format('<image href="other.png"/>'), "refers to 'other.png'"),
        (SVG.format('<style>@import "other.css";</style>'), "refers to 'other.css'"),
        (SVG.format('<rect fill="url(other.svg#a)"/>'), "refers to 'other.svg#a'"),
        (SVG.format("<foreignObject><p>Words</p></foreignObject>"), "holds HTML"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "t.yaml">]>' + SVG.format("&a;"), "is not plain SVG"),
        ("<svg", "is not plain SVG"),
        ("<html/>", "cannot be drawn"),
    ],
)
def test_svg_that_is_refused(asking, write, content, message):
    write("b/a.svg", content)
    with pytest.raises(InputError, match=message):
        item_of(asking("![a](a.svg)"))


def test_nothing_of_an_svg_is_kept_but_its_pixels(asking, write):
    write("b/a.svg", SVG.format('<rect onclick="alert(1)" width="48" height="48" fill="blue"/>'))
    (picture,) = item_of(asking("![a](a.svg)")).pictures
    image = Image.open(io.BytesIO(picture.content))
    assert (picture.width, image.format, image.size) == (1, "PNG", (250, 125))
    assert (image.getpixel((60, 60)), image.getpixel((200, 60))) == ((0, 0, 255), (255, 255, 255))
    assert b"alert" not in picture.content


def test_damaged_and_oversized_files(asking, tmp_path, monkeypatch):
    path, file = asking("![a](a.png)"), tmp_path / "b/a.png"
    save(file)
    whole = file.read_bytes()
    monkeypatch.setattr(picture_files, "MAX_PIXELS", 96 * 48)
    for content, message in [
        (b"", "is damaged"),
        (whole[:60], "is damaged"),
        (whole + bytes(5_000_000), "limit of 5,000,000 bytes"),
    ]:
        file.write_bytes(content)
        with pytest.raises(InputError, match=message):
            item_of(path)
    save(file, Image.new("RGB", (97, 48)))
    with pytest.raises(InputError, match="more than 4,608 pixels"):
        item_of(path)


def test_a_photograph_is_turned_upright_shrunk_and_stripped(asking, tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "The answer is 2"  # Its orientation and its description.
    save(tmp_path / "b/a.jpg", Image.new("CMYK", (3000, 1000)), exif=exif, comment="It is 2")
    image = pixels_of(asking("![a](a.jpg)"))
    assert (image.format, image.mode, image.size) == ("JPEG", "RGB", (375, 1125))
    assert not image.getexif()
    assert "comment" not in image.info


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), (255, 255, 255)),
        (Image.new("I;16", (9, 9), 257 * 100), (100, 100, 100)),
    ],
)
def test_clear_and_sixteen_bit_pixels(asking, tmp_path, image, colour):
    save(tmp_path / "b/a.png", image)
    assert pixels_of(asking("![a](a.png)")).getpixel((4, 4)) == colour
