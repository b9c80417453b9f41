"""Makes `src/photo/weights.bin`, the network that reads a cell, from cells that it draws itself.

It needs Python 3.11, the packages in requirements.txt, and these fonts from Debian 12:

    apt-get install fonts-{roboto-unhinted,inter,open-sans,liberation2,lato,dejavu-core} \
        fonts-{crosextra-carlito,crosextra-caladea,cantarell,league-spartan,quicksand} \
        fonts-{manrope,sil-andika,comic-neue,humor-sans}
    pip install --requirement training/requirements.txt
    python training/train.py src/photo/weights.bin

It is seeded and runs on one thread, so one machine always gives the same file. Another processor
may round differently, and give other weights of the same quality.
"""

import struct
import sys
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import SIDE, Cell

SEED = 1
CELLS = 240_000
HELD_OUT = 4_000
EPOCHS = 6
BATCH = 128

# Outputs, kernel and stride of each convolution. Each pads its input by one pixel.
CONVOLUTIONS = [(16, 4, 2), (32, 3, 2), (32, 3, 1), (48, 3, 2), (64, 3, 1)]
HIDDEN = 80
# No digit or one of nine, then `Label.flags`.
CLASSES, FLAGS = 10, 12
TURNED = FLAGS - 1
# What 1.0 is in the whole numbers of `src/photo/network.rs`.
ONE = 256


class Network(nn.Module):
    """Convolutions, then the strongest features of each ninth and of the whole, then two layers."""

    def __init__(self) -> None:
        super().__init__()
        layers, inputs = [], 1
        for outputs, kernel, stride in CONVOLUTIONS:
            convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding=1, bias=False)
            layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
            inputs = outputs
        self.features = nn.Sequential(*layers)
        self.hidden = nn.Linear(10 * inputs, HIDDEN, bias=False)
        self.norm = nn.BatchNorm1d(HIDDEN)
        self.output = nn.Linear(HIDDEN, CLASSES + FLAGS)

    def forward(self, cells: Tensor) -> Tensor:
        pixels = (cells[:, None] / ONE).contiguous(memory_format=torch.channels_last)
        with torch.autocast("cpu", torch.bfloat16):
            features = self.features(pixels)
        ninths = functional.max_pool2d(features, 2).float().permute(0, 2, 3, 1).flatten(1, 2)
        pooled = torch.cat([ninths.flatten(1), ninths.amax(1)], 1)
        return self.output(self.norm(self.hidden(pooled)).relu())


def draw(count: int, random: Random) -> tuple[Tensor, Tensor, Tensor]:
    """Cells, their digits and their flags."""
    pixels = np.empty((count, SIDE, SIDE), np.uint8)
    labels = []
    for index in range(count):
        cell = Cell(random)
        pixels[index] = cell.draw()
        labels.append(cell.label)
    digits = torch.tensor([label.digit for label in labels])
    flags = torch.tensor([label.flags() for label in labels]).float()
    return torch.from_numpy(pixels), digits, flags


def loss(outputs: Tensor, digits: Tensor, flags: Tensor) -> Tensor:
    """A turned digit need only be known as turned."""
    wrong_digit = functional.cross_entropy(outputs[:, :CLASSES], digits, reduction="none")
    wrong_flags = functional.binary_cross_entropy_with_logits(outputs[:, CLASSES:], flags)
    return (wrong_digit * (1 - flags[:, TURNED])).mean() + 6 * wrong_flags


def train(network: Network, pixels: Tensor, digits: Tensor, flags: Tensor) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * (len(pixels) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0.0
        for batch in torch.randperm(len(pixels)).split(BATCH):
            # A shift of a pixel makes a cell new to the strided convolutions.
            x, y = torch.randint(3, (2,)).tolist()
            shifted = functional.pad(pixels[batch].float(), (1, 1, 1, 1), mode="replicate")
            outputs = network(shifted[:, y : y + SIDE, x : x + SIDE])
            error = loss(outputs, digits[batch], flags[batch])
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item() * EPOCHS / steps
        report(f"epoch {epoch + 1}: loss {total:.4f}")


def check(network: Network, pixels: Tensor, digits: Tensor, flags: Tensor) -> None:
    """Reports how well it reads cells that it was not trained on."""
    outputs = torch.cat([network(batch.float()) for batch in pixels.split(BATCH)])
    right = (outputs[:, :CLASSES].argmax(1) == digits).float()
    marks = ((outputs[:, CLASSES:] > 0) == flags)[:, :9].all(1).float()
    upright, by_hand = flags[:, TURNED] == 0, flags[:, 9] == 1
    report(
        f"right: {right[upright & ~by_hand].mean():.2%} of printed or empty cells, "
        f"{right[by_hand].mean():.2%} of written, {marks[flags[:, :9].any(1)].mean():.2%} of marked"
    )


def packed(weights: Tensor, bias: Tensor, kernel: int, stride: int) -> bytes:
    """A layer in whole numbers, as `src/photo/network.rs` describes it."""
    rows = weights.flatten(1)
    steps = rows.abs().amax(1).clamp(min=1e-6) / 127
    data = struct.pack("<4H", *rows.shape, kernel, stride)
    for row, step, offset in zip(rows, steps.tolist(), bias.tolist(), strict=True):
        data += struct.pack("<2i", round(step * 2**24), round(offset * ONE))
        data += (row / step).round().to(torch.int8).numpy().tobytes()
    return data


def folded(weights: Tensor, norm: nn.Module) -> tuple[Tensor, Tensor]:
    """The weights and bias of a layer together with the normalisation that follows it."""
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    return weights.flatten(1) * gain[:, None], norm.bias - gain * norm.running_mean


def export(network: Network) -> bytes:
    data = b""
    for index, (_, kernel, stride) in enumerate(CONVOLUTIONS):
        convolution, norm, _ = network.features[3 * index : 3 * index + 3]
        data += packed(*folded(convolution.weight.permute(0, 2, 3, 1), norm), kernel, stride)
    data += packed(*folded(network.hidden.weight, network.norm), 0, 0)
    return data + packed(network.output.weight, network.output.bias, 0, 0)


def report(news: str) -> None:
    print(f"{time.process_time():4.0f} s of processor time  {news}", flush=True)


def main(target: Path) -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)
    cells, held_out = draw(CELLS, random), draw(HELD_OUT, random)
    report("cells drawn")
    network = Network().to(memory_format=torch.channels_last)
    train(network, *cells)
    with torch.no_grad():
        check(network.eval(), *held_out)
        target.write_bytes(export(network))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
