"""Draws single cells of a sudoku, as a camera or a screenshot shows them, with their labels."""

from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import FONTS, Plane, printed, written

# The side of the network's input: a cell of 44 pixels, with 2 of its neighbours all round.
SIDE = 48
# Cells are drawn at twice that size.
CANVAS, CELL, MIDDLE = 96, 88, 48
DIGITS = range(1, 10)


@dataclass
class Label:
    """What a cell shows."""

    # The big digit, or 0.
    digit: int = 0
    marks: list[int] = field(default_factory=list)
    handwritten: bool = False
    # It has the dashed outline of a killer's cage.
    caged: bool = False
    # Its digit is on its side or upside down.
    turned: bool = False

    def flags(self) -> list[bool]:
        """The answers to the network's yes-or-no questions, in the order of its outputs."""
        return [*(mark in self.marks for mark in DIGITS), self.handwritten, self.caged, self.turned]


class Cell:
    """One cell. Ink is measured from the paper, at 0, to the picture's usual digit, at 1."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.between = random.uniform
        self.photo = self.chance(0.5)
        self.font = random.choice(FONTS)
        self.ink: Plane = np.zeros((CANVAS, CANVAS), np.float32)
        self.label = Label()
        # The least number of pixels across the cell at which its content can still be read.
        self.least_pixels = 17.0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def draw(self) -> NDArray[np.uint8]:
        """Fills the cell at random, and gives the network's input for it."""
        self.background()
        self.grid_lines()
        if self.chance(0.05):
            self.cage()
        kind = self.random.random()
        if kind < (0.2 if self.photo else 0.09):
            self.stray_ink()
        elif kind < (0.29 if self.photo else 0.58):
            self.marks()
        elif self.chance(0.42 if self.photo else 0.03):
            self.handwritten_digit()
        else:
            self.printed_digit()
        if not self.photo and self.chance(0.08):
            self.stray_line()
        if self.photo and self.chance(0.08):
            self.cut_off()
        return normalised(self.captured(), self.between(0.75, 1.3))

    def stamp(self, glyph: Plane, x: float, y: float, height: float, ink: float) -> None:
        """Paints a glyph with its middle at `x` and `y`."""
        down = max(2, round(height))
        across = max(1, round(height * glyph.shape[1] / glyph.shape[0] * self.between(0.88, 1.12)))
        cover = cv2.resize(glyph, (across, down), interpolation=cv2.INTER_AREA)
        left, top = round(x - across / 2), round(y - down / 2)
        cover = cover[max(0, -top) : max(0, CANVAS - top), max(0, -left) : max(0, CANVAS - left)]
        left, top = max(0, left), max(0, top)
        under = self.ink[top : top + cover.shape[0], left : left + cover.shape[1]]
        under += cover * (ink - under)

    def line(self, x0: float, y0: float, x1: float, y1: float, ink: float, width: int) -> None:
        cv2.line(self.ink, (round(x0), round(y0)), (round(x1), round(y1)), (ink,), width)

    def disc(self, x: float, y: float, radius: float, ink: float, width: int = -1) -> None:
        cv2.circle(self.ink, (round(x), round(y)), round(radius), (ink,), width)

    def background(self) -> None:
        """What shows through the paper, or an app's highlights."""
        if self.photo and self.chance(0.35):
            for _ in range(self.random.choice([1, 1, 3, 8])):
                mirrored = printed(self.font, self.random.choice(DIGITS))[:, ::-1].copy()
                x, y = self.between(5, 90), self.between(5, 90)
                self.stamp(mirrored, x, y, self.between(15, 60), self.between(0.03, 0.2))
            self.ink = blurred(self.ink, self.between(1, 3))
        if not self.photo and self.chance(0.12):
            inset, ink = self.random.randint(5, 11), self.between(-0.5, 1.1)
            far = CANVAS - 1 - inset
            cv2.rectangle(self.ink, (inset, inset), (far, far), (ink,), self.random.randint(1, 6))

    def grid_lines(self) -> None:
        """The four sides, each with a strip of the neighbour behind it."""
        thin, slip = self.between(-0.3, 1.0), 3.0 if self.photo else 1.8
        # Beside pale digits, the lines are the strongest ink by far.
        heavy = self.between(1, 3.5) if self.chance(0.25) else 1
        for _ in range(4):
            self.ink = np.ascontiguousarray(np.rot90(self.ink))
            at = 4 + self.random.gauss(0, slip)
            if self.chance(0.25):
                self.ink[: max(0, round(at))] = self.between(-0.6, 0.9)
            bold = self.chance(0.35)
            ink = self.between(0.5, 1.4) if bold else thin
            width = self.random.randint(2, 9) if bold else self.random.randint(1, 3)
            lean = self.random.gauss(0, 1.2) if self.photo else 0
            self.line(0, at - lean, CANVAS, at + lean, ink * heavy, round(width + heavy - 1))

    def cut_off(self) -> None:
        """The picture ends inside the cell, perhaps with a little of its digit."""
        np.rot90(self.ink, self.random.randrange(4))[: self.random.randint(6, 35)] = 0

    def cage(self) -> None:
        self.label.caged, self.least_pixels = True, 36
        inset, ink = self.between(8, 15), self.between(0.35, 1.1)
        dash, width = self.random.randint(6, 14), self.random.randint(1, 2)
        length = dash * self.between(0.3, 0.6)
        for side in range(4):
            self.ink = np.ascontiguousarray(np.rot90(self.ink))
            if side == 3 or self.chance(0.65):
                for x in range(round(inset), round(CANVAS - inset), dash):
                    self.line(x, inset, x + length, inset, ink, width)
        self.ink = np.ascontiguousarray(np.rot90(self.ink, self.random.randrange(4)))
        if self.chance(0.4):
            height = self.between(11, 18)
            self.ink[8 : round(12 + height), 8 : round(12 + 1.4 * height)] = 0
            for place in range(self.random.randint(1, 2)):
                glyph = printed(self.font, self.random.choice(DIGITS))
                self.stamp(glyph, 15 + 0.75 * height * place, 10 + height / 2, height, ink)

    def stray_ink(self) -> None:
        """No digit: nothing at all, or specks, a crease or a selection."""
        if self.chance(0.25):
            for _ in range(self.random.randint(1, 3)):
                x, y = self.between(8, 88), self.between(8, 88)
                self.disc(x, y, self.between(1, 4), self.between(0.2, 1))
        if self.chance(0.2):
            self.stray_line()
        if not self.photo and self.chance(0.15):
            self.disc(MIDDLE, MIDDLE, self.between(28, 44), self.between(0.1, 1))

    def stray_line(self) -> None:
        """A crease, or a link of a chain. It leaves the cell, as the digit 1 does not."""
        x, y = (self.random.choice([20, 48, 76]) + self.between(-4, 4) for _ in range(2))
        angle = self.random.choice([self.between(0, 2), 0, 0.5, 1, 1.5]) * np.pi
        dx, dy = 150 * np.cos(angle), 150 * np.sin(angle)
        back = self.photo or self.chance(0.5)
        ink = self.between(0.08, 0.35) if self.photo else self.between(0.3, 0.9)
        self.line(x - dx * back, y - dy * back, x + dx, y + dy, ink, self.random.randint(1, 5))

    def printed_digit(self) -> None:
        digit = self.label.digit = self.random.choice(DIGITS)
        glyph, height = printed(self.font, digit), CELL * self.random.triangular(0.2, 0.86, 0.55)
        if not self.photo and self.chance(0.12):
            height = CELL * self.between(0.18, 0.32)
        # A small digit is told from a pencil mark by being in the middle.
        slip = (4.5 if self.photo else 3.0) * min(1, height / 42) ** 2
        x, y = self.random.gauss(MIDDLE, slip), self.random.gauss(MIDDLE, 1.2 * slip)
        ink = self.between(0.7, 1.25) if self.chance(0.7) else self.between(0.25, 0.7)
        if self.chance(0.12):
            # Upside down, the other digits look like upright ones.
            turns = self.random.choice([1, 2, 2, 3] if digit in (2, 3, 4, 5, 7) else [1, 3])
            height *= glyph.shape[1] / glyph.shape[0] if turns != 2 else 1
            glyph, self.label.turned = np.ascontiguousarray(np.rot90(glyph, turns)), True
        elif not self.photo and self.chance(0.14):
            radius, fill = self.between(min(46, max(26, 0.62 * height)), 46), self.between(0.1, 1)
            outline = self.chance(0.25)
            self.disc(MIDDLE, MIDDLE, radius, fill, 2 if outline else -1)
            ink = ink if outline else self.between(-0.2, 0.05) if fill > 0.45 else 1
        if self.photo and self.chance(0.05):
            self.stray_ink()
        self.least_pixels = max(self.least_pixels, 8 * CELL / height)
        self.stamp(glyph, x, y, height, ink)

    def handwritten_digit(self) -> None:
        digit = self.label.digit = self.random.choice(DIGITS)
        self.label.handwritten, self.least_pixels = True, 24
        if self.chance(0.15):
            rubbed_out = written(self.random.choice(DIGITS), self.random)
            self.stamp(rubbed_out, MIDDLE, MIDDLE, self.between(30, 60), self.between(0.03, 0.12))
        if self.chance(0.15):
            note = written(self.random.choice(DIGITS), self.random)
            x, y = self.random.choice([17.0, 79.0]), self.random.choice([19.0, 19.0, 77.0])
            self.stamp(note, x, y, self.between(14, 24), self.between(0.2, 0.7))
        x, y = self.random.gauss(MIDDLE, 6), self.random.gauss(MIDDLE, 5)
        height = CELL * self.between(0.38, 0.9)
        self.stamp(written(digit, self.random), x, y, height, self.between(0.25, 1.15))

    def marks(self) -> None:
        count = self.random.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9])
        marks = self.label.marks = sorted(self.random.sample(DIGITS, count))
        by_hand = self.photo and self.chance(0.6)
        height = CELL * self.between(0.13, 0.27) * (1.25 if by_hand else 1)
        ink = self.between(0.25, 1.05)
        pitch = self.between(max(20, min(height, 26) + 1), 30)
        layout = self.between(0.74, 1) if by_hand else self.random.random()
        if layout < 0.74:
            places = [((mark - 1) % 3 - 1.0, (mark - 1) // 3 - 1.0) for mark in marks]
        else:
            places = self.other_places(layout, marks, 0.78 * height / pitch)
            height = max(height, 0.16 * CELL)
        self.least_pixels = max(self.least_pixels, (5.5 if layout < 0.74 else 8) * CELL / height)
        x0, y0 = self.random.gauss(MIDDLE, 1.8), self.random.gauss(MIDDLE, 2.2)
        for mark, (column, row) in zip(marks, places, strict=True):
            x, y, own_ink = x0 + pitch * column, y0 + pitch * row, ink
            if not self.photo and self.chance(0.07):
                fill = self.between(0.15, 1)
                self.disc(x, y, height * self.between(0.6, 0.8), fill)
                own_ink = 0.0 if fill > 0.55 else 1.0
            glyph = written(mark, self.random) if by_hand else printed(self.font, mark)
            self.stamp(glyph, x, y, height, own_ink)

    def other_places(
        self, layout: float, marks: list[int], advance: float
    ) -> list[tuple[float, float]]:
        """Where marks are that do not lie as on a telephone, from -1 to 1 across and down."""
        if layout < 0.78:  # as on a calculator
            return [((mark - 1) % 3 - 1, 1 - (mark - 1) // 3) for mark in marks]
        if layout < 0.83:  # in the corners first
            ring = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
            return sorted(ring[: len(marks)], key=lambda place: place[::-1])
        fit = max(3, min(5, int(2.9 / advance)))
        rows = -(-len(marks) // fit)
        centred = layout < 0.92
        left = -advance * (min(fit, len(marks)) - 1) / 2 if centred else -1.0
        top = (1 - rows) / 2 if centred else -1.0
        return [(left + advance * (i % fit), top + i // fit) for i in range(len(marks))]

    def captured(self) -> Plane:
        """The cell after a lens, a sensor and compression, at the size of the network's input."""
        noise = np.random.default_rng(self.random.getrandbits(32))
        ink = self.ink
        pixels = round(min(CANVAS, self.least_pixels * 3.5 ** self.random.random()))
        if self.photo:
            turn = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), self.random.gauss(0, 2.2), 1)
            ink = plane(cv2.warpAffine(ink, turn, ink.shape, borderMode=cv2.BORDER_REPLICATE))
            # Uneven ink, then uneven light.
            ink *= 1 + resized(plane(noise.normal(0, self.between(0, 0.2), (12, 12))), CANVAS)
            ink += resized(plane(noise.normal(0, self.between(0, 0.07), (3, 3))), CANVAS)
            if self.chance(0.2):  # the shade of a crease
                shade = noise.normal(0, self.between(0.03, 0.2), (1, self.random.randint(3, 7)))
                ink += np.rot90(resized(plane(shade), CANVAS), self.random.randrange(2))
            if self.chance(0.15):  # glare, or a smudge
                spot = np.zeros((8, 8), np.float32)
                top, left = self.random.randrange(7), self.random.randrange(7)
                down, across = self.random.randint(1, 4), self.random.randint(1, 4)
                spot[top : top + down, left : left + across] = self.between(-0.5, 0.35)
                ink += resized(spot, CANVAS)
            ink = blurred(ink, self.between(0.1, 1) * 0.95 * CANVAS / self.least_pixels)
        ink = resized(ink, pixels)
        if self.photo:
            if self.chance(0.3):  # a phone's sharpening
                ink += self.between(0.3, 1.5) * (ink - blurred(ink, 1.3))
            ink += plane(noise.normal(0, self.between(0, 0.28) ** 2, ink.shape))
        if self.chance(0.4):
            contrast = self.between(25, 100)
            grey = np.clip(170 - ink * contrast, 0, 255).astype(np.uint8)
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(50, 92)]
            decoded = cv2.imdecode(cv2.imencode(".jpg", grey, quality)[1], cv2.IMREAD_GRAYSCALE)
            ink = plane((170 - plane(decoded)) / contrast)
        return resized(ink, SIDE)


def normalised(cell: Plane, usual_contrast: float) -> NDArray[np.uint8]:
    """The distance of each pixel from the background, as `src/photo/patch.rs` works it out."""
    inner = (slice(8, 40), slice(8, 40))
    distance = np.abs(cell - np.partition(cell[inner], 512, axis=None)[512])
    contrast = np.partition(distance[inner], -16, axis=None)[-16]
    scaled = distance * (170 / max(float(contrast), 0.4 * usual_contrast))
    return np.asarray(np.minimum(scaled, 255), np.uint8)


def plane(values: object) -> Plane:
    return np.asarray(values, np.float32)


def blurred(image: Plane, sigma: float) -> Plane:
    return plane(cv2.GaussianBlur(image, (0, 0), sigma))


def resized(image: Plane, side: int) -> Plane:
    method = cv2.INTER_AREA if side < len(image) else cv2.INTER_LINEAR
    return plane(cv2.resize(image, (side, side), interpolation=method))
