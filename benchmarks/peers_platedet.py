"""Runs in platedet's own environment: paths in on stdin, boxes and CPU times out as JSON."""

import json
import sys
import time

import cv2
import onnxruntime
from platedet import Platedet


def main() -> None:
    cv2.setNumThreads(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    peer = Platedet(sess_options=options)

    def run(path: str) -> dict[str, object]:
        started = time.process_time()
        rgb = cv2.cvtColor(cv2.imread(path), cv2.COLOR_BGR2RGB)
        found = peer.inference(rgb, return_types=["boxes"]).get("boxes")
        return {
            "ms": (time.process_time() - started) * 1000,
            "boxes": found["boxes"].tolist() if found else [],
            "scores": found["confidences"].tolist() if found else [],
        }

    paths = json.load(sys.stdin)
    run(paths[0])  # The first run allocates.
    json.dump([run(path) for path in paths], sys.stdout)


if __name__ == "__main__":
    main()
