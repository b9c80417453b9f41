"""The shapes of digits: set in openly licensed fonts, or written by a simulated hand."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# Coverage or brightness, from 0 to 1.
Plane = NDArray[np.float32]

FONT_FOLDER = Path("/usr/share/fonts")

# Each is under the Open Font License, Apache 2.0 or Bitstream Vera's licence. The families that
# newspapers and apps use most are listed in the most weights.
FONTS = """
    Roboto-Thin Roboto-Light Roboto-Regular Roboto-Medium Roboto-Bold Roboto-Black Roboto-Italic
    RobotoCondensed-Light RobotoCondensed-Regular RobotoCondensed-Bold
    Inter-ExtraLight Inter-Light Inter-Regular Inter-Medium Inter-SemiBold Inter-ExtraBold
    OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-Bold OpenSans-CondBold
    LiberationSans-Regular LiberationSans-Bold LiberationSans-Italic
    LiberationSerif-Regular LiberationSerif-Bold LiberationSerif-Italic
    LiberationMono-Regular LiberationMono-Bold Lato-Light Lato-Regular Lato-Bold Lato-Black
    Carlito-Regular Carlito-Bold Caladea-Regular Caladea-Bold
    DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold
    Cantarell-Light Cantarell-Regular Cantarell-Bold
    LeagueSpartan-Light LeagueSpartan-Regular LeagueSpartan-Bold Quicksand-Regular Quicksand-Bold
    Manrope-Light Manrope-Medium Manrope-Bold Andika-Regular Andika-Bold
    ComicNeue-Regular ComicNeue-Bold Humor-Sans
""".split()  # noqa: SIM905

# The ways to write each digit. A way is strokes between "|". A stroke is smooth pieces between
# "/", which meet at a corner. A point is two figures, x and y, each from 0 to 9, with y downwards.
HANDS = {
    1: ["50 49", "50 55 49", "60 54 39", "23 60/60 59", "32 50/50 59", "05 42 60/60 69",
        "22 50/50 59|29 89", "31 50/50 59|19 58 88"],
    2: ["12 40 71 73 46 19/19 58 99", "11 50 82 55 09/09 99", "21 50 72 66 39 08 16 47 89",
        "10 60 62 26 18 49 98", "13 21 50 71 65 28 08 27 58 98", "11 40 61 44 18/18 48 97"],
    3: ["11 40 71 63 34/34 75 87 59 18", "10 80/80 34/34 74 87 59 18", "20 60 72 34/34 64 86 68 19",
        "12 30 60 62 44/44 85 88 49 27", "11 50 61 23/23 64 86 58 29"],
    4: ["60 06/06 96|60 69", "20 15/15 95|70 69", "40 06/06 96|63 69", "10 14 35 74|80 75 79",
        "30 13 06 36 95|63 59", "69 60/60 06/06 96", "20 04 25 64 71/71 69", "50 23 16 47 96|65 59"],
    5: ["80 20/20 14/14 53 86 68 39 18", "20 24/24 64 87 59 18|20 90", "90 40 21 23 65 77 49 08",
        "21 14/14 44 76 68 29|21 50 90", "30 13 34 75 77 49 17|31 90", "80 20/20 25/25 65 77 59 19"],
    6: ["70 32 16 28 59 87 65 35 17", "50 23 17 49 87 75 46 38", "81 50 22 16 39 78 76 45 16",
        "40 14 18 49 87 85 56 49", "60 33 16 29 68 76 56 27"],
    7: ["00 90/90 39", "10 80/80 54 49", "10 80/80 49|25 85", "12 10/10 80/80 49",
        "01 40 80/80 64 59|25 94", "11 41 80/80 75 69", "00 70/70 65 49|16 55 95"],
    8: ["71 40 11 23 66 78 49 18 26 63 71", "40 12 44 72 40|44 17 49 87 44",
        "70 30 12 45 77 49 17 45 81", "61 30 12 55 68 39 27 54 90", "50 21 33 64 81 50|44 26 39 78 76 44"],
    9: ["81 50 12 24 54 81/81 79", "71 40 12 34 73 81/81 85 68 39 18", "70 30 03 24 72/72 65 59",
        "81 40 11 13 44 82/82 86 59 28", "80 41 13 34 81/81 49", "61 30 11 23 52 70/70 75 79"],
}  # fmt: skip


@cache
def printed(font: str, digit: int) -> Plane:
    """A digit in one of `FONTS`, cropped to its ink."""
    files = sorted(FONT_FOLDER.rglob(f"{font}.[ot]tf"))
    if not files:
        raise SystemExit(f"{font} is not in {FONT_FOLDER}; train.py lists the packages")
    page = Image.new("L", (160, 160))
    ImageDraw.Draw(page).text((30, 10), str(digit), 255, ImageFont.truetype(files[0], 96))
    return np.asarray(page.crop(page.getbbox()), np.float32) / np.float32(255)


def written(digit: int, random: Random) -> Plane:
    """A digit as somebody might write it, cropped to its ink."""
    width, slant = random.uniform(3.2, 7.0), random.gauss(0.12, 0.17)
    shake, bend = random.uniform(0.15, 0.5), random.gauss(0, 0.04)
    rise, taper = random.gauss(0.06, 0.12), random.gauss(0, 0.035)

    @cache
    def place(point: str) -> tuple[float, float]:
        x, y = (int(figure) - 4.5 + random.gauss(0, shake) for figure in point)
        x, y = x * (1 + taper * y) + bend * y * y, y + bend * y * y - rise * x
        return 64 + width * x - 7 * slant * y, 64 + 7 * y

    page, pen = np.zeros((128, 128), np.uint8), random.randint(2, 8)
    for stroke in random.choice(HANDS[digit]).split("|"):
        shift = np.array([random.gauss(0, 2), random.gauss(0, 2)])
        for piece in stroke.split("/"):
            curve = spline(np.array([place(point) for point in piece.split()])) + shift
            pressure = random.randint(170, 255)
            cv2.polylines(page, [curve.astype(np.int32)], False, (pressure,), pen, cv2.LINE_AA)
    left, top, across, down = cv2.boundingRect(page)
    return page[top : top + down, left : left + across].astype(np.float32) / np.float32(255)


def spline(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Points along a smooth curve through these, by the four-point subdivision scheme."""
    for _ in range(2):
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2] = points
        finer[1::2] = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = finer
    return points
