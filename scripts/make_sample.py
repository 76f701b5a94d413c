"""Generate resources/sample from the public-domain images in scikit-image and matplotlib.

Usage: uv run python scripts/make_sample.py

The portraits are by the US Navy (Grace Hopper) and NASA (Eileen Collins). The other images are NASA's Hubble eXtreme
Deep Field and SpaceX's photograph of the DSCOVR launch. Every statement in the subtitles is true.
"""

from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np
import pysubs2
from matplotlib import cbook, font_manager
from PIL import Image, ImageDraw, ImageFont
from skimage import data

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "resources" / "sample"
FRAME_WIDTH = 640
FRAME_HEIGHT = 360
FRAME_RATE = 25
SHOT_DURATION_SECONDS = 4
SUBTITLE_MARGIN_MS = 200
ZOOM_GAIN_PER_SHOT = 0.06
CAPTION_START_FRACTION = 0.1

HOPPER = np.asarray(Image.open(cbook.get_sample_data("grace_hopper.jpg")))
COLLINS = data.astronaut()
GALAXIES = data.hubble_deep_field()
ROCKET = data.rocket()


@dataclass(frozen=True)
class SampleShot:
    """A slow zoom into a still image."""

    image: np.ndarray
    center: tuple[int, int]  # In pixels of `image`.
    zoom: float
    subtitle: str
    caption: tuple[str, str] | None = None  # A name and a role.


SHOTS_BY_VIDEO = {
    "computing": [
        SampleShot(GALAXIES, (500, 400), 0.7, "This short film is made of public-domain photographs."),
        SampleShot(
            HOPPER,
            (262, 260),
            0.8,
            "Grace Hopper was a pioneer of computer programming.",
            ("Grace Hopper", "Computer scientist"),
        ),
        SampleShot(ROCKET, (320, 220), 1.0, "Programs now steer everything from phones to rockets."),
        SampleShot(HOPPER, (230, 220), 1.15, "Hopper's work on compilers led to the language COBOL."),
        SampleShot(COLLINS, (226, 170), 1.2, "Our other film is about spaceflight."),
        SampleShot(HOPPER, (330, 290), 0.62, "She retired from the US Navy as a rear admiral in 1986."),
    ],
    "spaceflight": [
        SampleShot(ROCKET, (320, 220), 1.1, "This rocket launched a space weather observatory in 2015."),
        SampleShot(
            COLLINS,
            (226, 170),
            1.3,
            "Eileen Collins piloted the Space Shuttle in 1995.",
            ("Eileen Collins", "NASA astronaut"),
        ),
        SampleShot(GALAXIES, (400, 500), 1.0, "The Shuttle had carried the Hubble telescope into orbit."),
        SampleShot(COLLINS, (260, 200), 0.9, "In 1999 Collins became the first woman to command it."),
        SampleShot(GALAXIES, (650, 300), 1.3, "Nearly every speck in this picture is a galaxy."),
        SampleShot(HOPPER, (262, 240), 0.95, "No name is given here: this shot is found by the face alone."),
    ],
}


def render_frame(shot: SampleShot, progress: float) -> np.ndarray:
    """Return the RGB frame of `shot` at `progress`, which runs from 0 to 1."""
    zoom = shot.zoom * (1 + ZOOM_GAIN_PER_SHOT * progress)
    center_x, center_y = shot.center
    transform = np.array([[zoom, 0, FRAME_WIDTH / 2 - zoom * center_x], [0, zoom, FRAME_HEIGHT / 2 - zoom * center_y]])
    frame = Image.fromarray(
        cv2.warpAffine(shot.image, transform, (FRAME_WIDTH, FRAME_HEIGHT), borderValue=(18, 22, 30))
    )
    if shot.caption and progress > CAPTION_START_FRACTION:
        name, role = shot.caption
        font_path = font_manager.findfont("DejaVu Sans")
        canvas = ImageDraw.Draw(frame)
        canvas.rectangle((40, 282, 330, 338), fill=(240, 240, 236))
        canvas.text((52, 285), name, font=ImageFont.truetype(font_path, 24), fill=(20, 24, 32))
        canvas.text((52, 315), role, font=ImageFont.truetype(font_path, 15), fill=(20, 90, 130))
    return np.asarray(frame)


def write_video(path: Path, shots: list[SampleShot]) -> None:
    """Encode `shots` as H.264 to `path`."""
    with av.open(path, "w") as container:
        stream = container.add_stream(
            "libx264", rate=FRAME_RATE, width=FRAME_WIDTH, height=FRAME_HEIGHT, options={"crf": "27"}
        )
        for shot in shots:
            for progress in np.linspace(0, 1, FRAME_RATE * SHOT_DURATION_SECONDS):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(render_frame(shot, progress), format="rgb24")))
        container.mux(stream.encode())


def write_subtitles(path: Path, shots: list[SampleShot]) -> None:
    """Write one cue for each of `shots` to `path`."""
    subtitles = pysubs2.SSAFile()
    shot_duration_ms = 1000 * SHOT_DURATION_SECONDS
    for position, shot in enumerate(shots):
        start_ms = position * shot_duration_ms + SUBTITLE_MARGIN_MS
        end_ms = (position + 1) * shot_duration_ms - SUBTITLE_MARGIN_MS
        subtitles.append(pysubs2.SSAEvent(start_ms, end_ms, shot.subtitle))
    subtitles.save(str(path))


if __name__ == "__main__":
    for video_name, video_shots in SHOTS_BY_VIDEO.items():
        write_video(OUTPUT_DIRECTORY / f"{video_name}.mp4", video_shots)
        write_subtitles(OUTPUT_DIRECTORY / f"{video_name}.srt", video_shots)
