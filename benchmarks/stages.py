"""What each stage adds in accuracy and costs in time, and how fast the clustering is.

python -m benchmarks.stages DEV
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.accuracy import percent, print_table
from platebank.core.results import STAGES, Box, Result
from platebank.detector import Detector, Settings, regions
from platebank.detector.decoding import decode
from platebank.detector.settings import KERNELS
from platebank.detector.trace import Trace
from platebank.training.evaluation import evaluate, overlap
from platebank.training.labels import LabelledImage, load_labels

FOLDERS = ("iran-ads", "iran-800x600", "iran-infrared-1028", "iran-road")
PASSES = 3


def boxes_after(trace: Trace) -> Iterator[tuple[str, Sequence[Box]]]:
    """The upright boxes that are left after each stage that has any."""
    for stage in ("label", "geometry", "edge_density", "cascade"):
        table = trace.outputs[stage]
        bounds = table[:, regions.LEFT : regions.BOTTOM + 1] * 2 ** table[:, [regions.LEVEL]]
        yield stage, np.hstack([bounds[:, :2], bounds[:, 2:] - bounds[:, :2]]).tolist()
    quads = trace.outputs["verify"].quads
    yield "verify", np.hstack([quads.min(axis=1), np.ptp(quads, axis=1)]).tolist()
    yield "merge", [plate.box for plate in trace.outputs["merge"]]


def stage_ms(detector: Detector, images: Sequence[LabelledImage]) -> dict[str, float]:
    """Each stage's mean time for an image, in the best of several passes."""
    detector.warm_up()
    passes: list[list[Result]] = [[detector.detect(i.path) for i in images] for _ in range(PASSES)]
    return {
        stage: min(float(np.mean([r.timings_ms[stage] for r in results])) for results in passes)
        for stage in passes[0][0].timings_ms
    }


def print_stages(images: Sequence[LabelledImage]) -> None:
    # One search, so that every row describes the same regions.
    detector = Detector(Settings.from_dict({"clustering": {"second_bandwidth": 0}}))
    left: dict[str, int] = defaultdict(int)
    fits = defaultdict(list)
    for image in images:
        trace = Trace()
        detector.detect_frame(decode(image.path), trace)
        for stage, boxes in boxes_after(trace):
            left[stage] += len(boxes)
            for label in image.labels:
                fits[stage].append(max((overlap(box, label.box) for box in boxes), default=0))
    times = stage_ms(detector, images)
    rows = []
    for stage in STAGES:
        best = np.array(fits[stage])
        figures = [""] * 4
        if len(best):
            shares = np.mean(best >= 0.3), np.mean(best >= 0.5), np.sum(best >= 0.5) / left[stage]
            figures = [f"{left[stage] / len(images):.1f}", *map(percent, shares)]
        rows.append((stage, *figures, f"{times[stage]:.2f}"))
    header = "Stage", "Boxes an image", "Recall, IoU 0.3", "Recall, IoU 0.5", "Precision", "ms"
    print_table(header, rows)


def print_against_opencv(images: Sequence[LabelledImage]) -> None:
    times = stage_ms(Detector(Settings(read=False)), images)
    ours = times["tile"] + times["mean_shift"] + times["label"]
    pictures = [decode(image.path).pixels for image in images]
    started = time.perf_counter()
    for picture in pictures:
        cv2.pyrMeanShiftFiltering(picture, 10, 30)
    theirs = (time.perf_counter() - started) * 1000 / len(pictures)
    print_table(
        ("Tiling, clustering and labelling, ms", "cv2.pyrMeanShiftFiltering, ms", "Ratio"),
        [(f"{ours:.2f}", f"{theirs:.0f}", f"{theirs / ours:.0f}")],
    )


def print_kernels(images: Sequence[LabelledImage]) -> None:
    paper = Settings.load("paper", read=False)
    rows = []
    for kernel in KERNELS:
        detector = Detector(replace(paper, clustering=replace(paper.clustering, kernel=kernel)))
        trace, clusters = Trace(), []
        for image in images:
            detector.detect_frame(decode(image.path), trace)
            clusters += [int(labels.max()) + 1 for _, labels in trace.outputs["mean_shift"]]
        recall = evaluate(detector, images).detection()["recall"]
        ms = stage_ms(detector, images)["mean_shift"]
        rows.append((kernel, f"{ms:.2f}", f"{np.mean(clusters):.0f}", percent(recall)))
    print_table(("Kernel", "Mean shift, ms", "Clusters", "Recall"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="the folder of labelled folders")
    dev = parser.parse_args().dev
    folders = {name: load_labels(dev / name) for name in FOLDERS}
    print_stages([image for images in folders.values() for image in images])
    print_against_opencv(folders["iran-800x600"])
    print_kernels(folders["iran-800x600"])


if __name__ == "__main__":
    main()
