"""Models that run inside the process, on ONNX Runtime: download, convert, run."""

import os

# ONNX Runtime reads this once, when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
