"""A simulated class: real people's pen strokes on exgen's pages, and what befalls paper.

The strokes and `pen` are in the reference folder. The benchmark uses this too.
"""

import importlib.util
import json
import random
import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw

import exgen
from exgen.marking.judging.judge import judge_problem
from exgen.marking.reading import key_number

NEAT = 18  # a writer whose digits are plain
SCALE = 300 / 72
MM = 300 / 25.4
DAMAGE = ("crossed_out", "overrun", "pencil", "staple", "fold", "working", "stacked", "outside")


@cache
def module(reference, name):
    spec = importlib.util.spec_from_file_location(name, Path(reference, f"handwriting/{name}.py"))
    found = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(found)
    return found


def printed(folder, file="handouts/worksheets.pdf"):
    """Each page of the file as it is now: its entry in printings.json, and its picture."""
    entries = json.loads((folder / "printings.json").read_text())
    pages = [entry for entry in entries if entry["file"] == file][-1]["pages"]
    document = pypdfium2.PdfDocument((folder / file).read_bytes())
    assert len(document) == len(pages)
    for entry, page in zip(pages, document, strict=True):
        yield entry, page.render(scale=SCALE, grayscale=True).to_pil().convert("L")


def answer(part, rng, wrong=1 / 3):
    """What goes in each of a part's boxes, and the same answer as it would be typed."""
    is_wrong = rng.random() < wrong
    if part.by_hand:
        return {}, ""
    if part.choices:
        entry = rng.choice([c for c in part.choices if (c != part.exact[0]) == is_wrong])
        return {f"option:{entry}": "✓"}, entry
    numbers = [_decimal(key_number(exact), part) for exact in part.exact]
    if is_wrong:
        slip = rng.randrange(len(numbers))
        numbers[slip] = _slipped(numbers[slip], rng)
    if part.kind == "number":
        return {"value": numbers[0]}, numbers[0]
    if part.kind == "point":
        return dict(zip("xy", numbers, strict=True)), f"({numbers[0]}, {numbers[1]})"
    (intercept, slope), (left, right) = numbers, part.variables
    signed = slope if slope.startswith("-") else f"+{slope}"
    fields = {"intercept": intercept, "slope": rng.choice([slope, signed])}
    return fields | {f"option:{left.upper()}": "✓"}, f"{left} = {intercept} {signed}{right}"


def _decimal(number, part):
    places = max(0, part.accuracy.places_for(float(number)))
    text = f"{float(round(Fraction(str(number)) * (1 + Fraction(1, 10**9)), places)):.{places}f}"
    return re.sub(r"\.?0+$", "", text) if "." in text else text


def _slipped(text, rng):
    if rng.random() < 0.25 and text != "0":
        return text[1:] if text.startswith("-") else f"-{text}"
    at = rng.choice([n for n, character in enumerate(text) if character.isdigit()])
    return text[:at] + rng.choice([d for d in "0123456789" if d != text[at]]) + text[at + 1 :]


class Hand:
    """One student's writing, on one page after another."""

    def __init__(self, reference, writer, rng, pencil=False):
        self.pen, self.rng = module(reference, "pen"), rng
        self.writer = _writers(reference)[writer]
        self.height = rng.uniform(42, 66)
        self.width = rng.choice([3, 4] if pencil else [3, 4, 4, 5])
        self.ink = rng.randint(120, 175) if pencil else rng.randint(20, 80)

    def write(self, page, text, at, height=None):
        self.draw(page, self.pen.compose(text, self.writer, self.rng), at, height or self.height)

    def draw(self, page, strokes, at, height):
        self.pen.write(
            page, [np.array(s, float) for s in strokes], at, height, self.width, self.ink
        )

    def fill(self, page, box, text, damage=""):
        rng, (left, top, right, bottom) = self.rng, (side * SCALE for side in box["rect"])
        if box["field"].startswith("option:"):
            tick = [[(0.15, 0.5), (0.42, 0.85), (rng.uniform(0.85, 1.25), rng.uniform(-0.3, 0.15))]]
            cross = [[(0.15, 0.15), (0.85, 0.9)], [(0.88, 0.12), (0.12, 0.85)]]
            at = (left + rng.uniform(-5, 5), top + rng.uniform(-5, 5))
            return self.draw(page, rng.choice([tick, tick, cross]), at, right - left)
        strokes = self.pen.compose(text.removeprefix("!"), self.writer, rng)
        length = np.vstack(strokes)[:, 0].max()
        height = min(self.height, (right - left - 30) / length)
        x = left + rng.uniform(12, max(13, min(90, right - left - 14 - length * height)))
        y = top + (bottom - top - height) * rng.uniform(0.25, 0.8)
        if damage == "overrun":
            height = rng.uniform(55, 95)
            beyond = right - length * height + rng.uniform(10, 80)
            x = rng.choice([left - rng.uniform(10, 70), beyond, x])
            y += rng.choice([-1, 0, 1]) * rng.uniform(15, 50)
        elif damage == "outside":
            y = rng.choice([top - height - rng.uniform(8, 30), bottom + rng.uniform(8, 20)])
        elif damage == "stacked":
            above, below = text.split("/")
            x, bar = x + 30, max(len(above), len(below)) * 0.85
            self.write(page, above, (x, top + 9), 40)
            self.draw(page, [[(-0.1, 0), (bar, rng.uniform(-0.05, 0.05))]], (x, top + 58), 40)
            return self.write(page, below, (x, top + 68), 40)
        elif damage == "working":
            at = (left - rng.uniform(150, 380), top + rng.uniform(-50, 75))
            self.write(
                page, f"{rng.randint(11, 99)}+{rng.randint(11, 99)}x{rng.randint(2, 9)}=1", at, 52
            )
        elif damage == "crossed_out":
            return self._cross_out(page, text, (x, y), height, right)
        return self.draw(page, strokes, (x, y), height)

    def _cross_out(self, page, text, at, height, right):
        """Strike out a slip, and write `text` beside or above it; with no `text`, nothing."""
        rng, height = self.rng, min(height, 48)
        strokes = self.pen.compose(
            text.removeprefix("!") if "!" in text else _slipped(text, rng), self.writer, rng
        )
        length = np.vstack(strokes)[:, 0].max()
        a, b = -rng.uniform(0.05, 0.3), length + rng.uniform(0.05, 0.3)

        def level(y):
            return [(a, y + rng.uniform(-0.12, 0.12)), (b, y + rng.uniform(-0.12, 0.12))]

        zigzag = [(x, n % 2) for n, x in enumerate(np.linspace(a, b, int(5 * length) + 4))]
        slash, back = [(a, 1), (b, 0)], [(a, 0), (b, 1)]
        ways = [[level(0.5)], [level(0.35), level(0.65)], [slash], [slash, back], [zigzag]]
        self.draw(page, strokes + rng.choice(ways), at, height)
        if "!" not in text:
            beside = (at[0] + (b + 0.4) * height, at[1])
            self.write(page, text, rng.choice([beside, (at[0], at[1] - 1.6 * height)]), height)


@cache
def _writers(reference):
    return module(reference, "pen").load()["writers"]


def stapled(page, rng):
    """Through one corner's code, which is torn as well."""
    x, y = rng.choice([12, page.width / MM - 12]) * MM, rng.choice([12, page.height / MM - 12]) * MM
    canvas = ImageDraw.Draw(page)
    canvas.ellipse([x - 45, y - 45, x + 45, y + 45], fill=255)
    canvas.line([x - 60, y + 55, x + 60, y - 55], fill=30, width=12)
    return page


def folded(page, rng, through):
    """With a crease, its shadow and a kink in the paper, across or down the page at a box."""
    pixels = np.asarray(page, np.float32)
    y, x = np.indices(pixels.shape, np.float32)
    left, top, right, bottom = (side * SCALE for side in through["rect"])
    slant = rng.uniform(-0.01, 0.01)
    if rng.random() < 0.6:
        off = y - rng.uniform(top, bottom) - slant * (x - left)
    else:
        off = x - rng.uniform(left, right) - slant * (y - top)
    kink = rng.uniform(4, 14) * np.exp(-np.abs(off) / 300)
    pixels = cv2.remap(pixels, x + kink, y + kink, cv2.INTER_LINEAR, borderValue=255)
    crease = rng.uniform(0.1, 0.5) * np.exp(-((off / rng.uniform(1.5, 4)) ** 2))
    shadow = rng.uniform(0.03, 0.15) * np.exp(-np.abs(off) / 80) * (off > 0)
    return Image.fromarray((pixels * (1 - crease) * (1 - shadow)).astype("u1"))


def sat(folder, key, reference, rng, writers, damage="", wrong=1 / 3, **which):
    """Each page as it is handed in, with its sheet's id and its answers as they would be typed.

    Damage to a box befalls a third of the parts.
    """
    sheets, hands = {sheet.id: sheet for sheet in key.sheets}, {}
    for entry, page in printed(folder, **which):
        id, typed = entry["sheet"], {}
        if id not in hands:
            writer = writers[len(hands) % len(writers)]
            hands[id] = Hand(reference, writer, rng, pencil=damage == "pencil")
        for part in sheets[id].parts:
            boxes = {box["field"]: box for box in entry["boxes"] if box["part"] == part.label}
            if not boxes:
                continue
            fields, typed[part.label] = answer(part, rng, wrong)
            befalls = damage if part.is_numeric and rng.random() < 1 / 3 else ""
            victim = rng.choice([f for f in fields if not f.startswith("option")] or [""])
            if befalls == "stacked" and part.is_one_number:
                exact = Fraction(fields["value"]).limit_denominator(40)
                fields["value"] = typed[part.label] = f"{exact.numerator}/{exact.denominator}"
            elif befalls == "crossed_out" and part.is_one_number and rng.random() < 0.5:
                fields["value"], typed[part.label] = "!" + fields["value"], ""
            elif befalls == "stacked":
                befalls = ""
            for field in sorted(fields.keys() & boxes.keys()):
                hands[id].fill(page, boxes[field], fields[field], befalls * (field == victim))
        if damage == "staple":
            page = stapled(page, rng)
        if damage == "fold" and entry["boxes"]:
            page = folded(page, rng, rng.choice(entry["boxes"]))
        yield page, id, typed


def as_handed_in(page, rng, is_photo):
    """A JPEG file: from a 200 dpi scanner, or from a phone, at a slant and unevenly lit."""
    pixels, (width, height), vary = np.asarray(page), page.size, rng.uniform
    if is_photo:
        corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
        frame = [(0.08, 0.05), (0.92, 0.05), (0.92, 0.95), (0.08, 0.95)]
        seen = [((x + vary(-0.06, 0.06)) * 2250, (y + vary(-0.04, 0.04)) * 3000) for x, y in frame]
        slant = cv2.getPerspectiveTransform(corners, np.float32(seen))
        pixels = cv2.warpPerspective(pixels, slant, (2250, 3000), borderValue=90)
        light = np.outer([vary(0.75, 1), vary(0.75, 1)], [vary(0.7, 0.95), vary(0.7, 0.95)])
        blur, grain = vary(0.8, 1.4), 5
    else:
        skew = cv2.getRotationMatrix2D((width / 2, height / 2), vary(-1.5, 1.5), 1)
        skew[:, 2] += vary(-20, 20), vary(-20, 20)
        pixels = cv2.warpAffine(pixels, skew, page.size, borderValue=255)
        pixels = cv2.resize(pixels, None, fx=2 / 3, fy=2 / 3, interpolation=cv2.INTER_AREA)
        light, blur, grain = [[0.97]], 0.5, 4
    light = cv2.resize(np.float32(light), pixels.shape[::-1])
    cv2.setRNGSeed(rng.getrandbits(31))
    noise = cv2.randn(np.empty(pixels.shape, np.float32), 0, grain)
    pixels = (cv2.GaussianBlur(pixels, (0, 0), blur) * light + noise).clip(0, 255).astype("u1")
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 70])[1].tobytes()


class Tally(NamedTuple):
    parts: int
    settled: int  # with no teacher
    different: int  # of those, the ones whose mark is not that of the same answer typed


def trial(folder, reference, damage, sheets, seed, writers, sources=("class-test",), compact=True):
    """Mark one class from its paper, of which every other sheet is photographed, and as typed."""
    options = {"formats": "pdf", "compact": compact, "answers_only": True, "out": folder / "set"}
    made, rng = exgen.make(*sources, versions=sheets, seed=seed, **options), random.Random(seed)
    (folder / "pile").mkdir()
    typed = {}
    for n, (page, id, answers) in enumerate(
        sat(made.folder, made.key, reference, rng, writers, damage)
    ):
        typed.setdefault(id, {}).update(answers)
        content = as_handed_in(page, rng, is_photo=len(typed) % 2 == 0)
        (folder / f"pile/{n:04}.jpg").write_bytes(content)
    (folder / "typed.json").write_text(json.dumps(typed))  # for looking into a difference
    read = {s.sheet: s.answers for s in exgen.grade(made.folder, folder / "pile", pdf=False)}
    pairs = [
        (answer.marks, result.marks)
        for sheet in made.key.sheets
        if sheet.id in read
        for answer, result in zip(
            read[sheet.id],
            (r for problem in sheet.problems for r in judge_problem(problem, typed[sheet.id])),
            strict=True,
        )
        if answer.marks is not None
    ]
    parts = sum(len(sheet.parts) for sheet in made.key.sheets)
    return Tally(parts, len(pairs), sum(ours != typed for ours, typed in pairs))
