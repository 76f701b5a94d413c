"""Generate half-hour broadcast files in SD MPEG-2 and 1080i H.264, one subdirectory for each. Requires ffmpeg.

Usage: uv run python -m tests.bench.long_files OUTPUT_DIRECTORY

The start of each real clip is scaled up and encoded once, and the concatenation is looped.
"""

import sys
from pathlib import Path

from tests.bench.harness import capture_output
from tests.support.shared_data import REAL_DATA_DIRECTORY

FILE_DURATION_SECONDS = 1800
CLIP_DURATION_SECONDS = 12
ENCODING_PRESETS = {  # The frame size and the codec options.
    "sd": ("720:576", "-c:v mpeg2video -b:v 5M -g 12 -bf 2"),
    "hd": ("1920:1080", "-c:v libx264 -preset superfast -b:v 8M -g 25"),
}


def generate_long_file(output_directory, preset_name):
    frame_size, codec_options = ENCODING_PRESETS[preset_name]
    clip_paths = sorted((REAL_DATA_DIRECTORY / "footage").glob("*.mp4"))
    inputs = [argument for path in clip_paths for argument in ("-t", CLIP_DURATION_SECONDS, "-i", path)]
    labels = [f"[v{index}]" for index in range(len(clip_paths))]
    scalers = "".join(f"[{index}:v]fps=25,scale={frame_size},setdar=16/9{label};" for index, label in enumerate(labels))
    filter_graph = f"{scalers}{''.join(labels)}concat=n={len(clip_paths)},setfield=tff"

    output_directory.mkdir(parents=True)
    reel_path = output_directory / "reel.mkv"
    output_path = output_directory / "half hour.ts"
    encoding_options = [*codec_options.split(), "-flags", "+ildct+ilme"]
    capture_output("ffmpeg", *inputs, "-filter_complex", filter_graph, *encoding_options, reel_path)
    capture_output(
        "ffmpeg", "-stream_loop", -1, "-i", reel_path, "-t", FILE_DURATION_SECONDS, "-c", "copy", output_path
    )
    reel_path.unlink()


if __name__ == "__main__":
    for name in ENCODING_PRESETS:
        generate_long_file(Path(sys.argv[1], name), name)
