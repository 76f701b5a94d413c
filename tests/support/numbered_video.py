"""Synthetic videos with the frame number encoded in each frame's pixels, and a beep at each cut."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction

import av
import numpy as np

from tests.support.synthetic_media import FRAME_SIZE, generate_scene_image

NUMBERED_FRAME_COUNT = 200
NUMBERED_SAMPLE_RATE = 48_000
CUT_FRAMES = (0, 37, 83, 151)

# The frame number is a row of squares in the top left corner, with the least significant bit first.
FRAME_NUMBER_BITS = 10
BIT_SIZE_PIXELS = 8
ZERO_BIT_LEVEL = 70
ONE_BIT_LEVEL = 180

VARIABLE_RATE_FRAMES = range(20, 90)  # In a variable-rate video, these frames last three ticks each.
TRANSPORT_STREAM_START_TICK = 50_000
BEEP_SAMPLE_COUNT = 4800
AUDIO_FRAME_SAMPLE_COUNT = 1920


@dataclass(frozen=True)
class NumberedVideoSpec:
    """The format of a numbered video. A tick is the duration of one frame at the nominal `rate`."""

    file_name: str
    rate: Fraction
    timecode: str | None
    first_frame: int  # `timecode` as a frame count from midnight.
    codec: str = "libx264"
    offset_frames: int = 0  # The ticks from the start of the container to the first frame.
    has_variable_rate: bool = False

    def frame_to_tick(self, frame_number):
        """Return the tick at which a frame starts, counted from the first frame."""
        if not self.has_variable_rate:
            return frame_number
        long_frame_count = min(max(0, frame_number - VARIABLE_RATE_FRAMES.start), len(VARIABLE_RATE_FRAMES))
        return frame_number + 2 * long_frame_count

    def tick_to_frame(self, tick):
        """Return the number of the frame that is displayed at `tick`."""
        return max(number for number in range(NUMBERED_FRAME_COUNT) if self.frame_to_tick(number) <= tick)


NUMBERED_VIDEO_SPECS = (
    NumberedVideoSpec("pal.mov", Fraction(25), "10:00:00:00", first_frame=900_000, offset_frames=12),
    NumberedVideoSpec("drop.mov", Fraction(30000, 1001), "00:59:58;00", first_frame=107_832, offset_frames=7),
    NumberedVideoSpec("film.mkv", Fraction(24000, 1001), "01:00:00:00", first_frame=86_400, offset_frames=30),
    NumberedVideoSpec("midnight.mxf", Fraction(25), "23:59:57:10", first_frame=2_159_935, codec="mpeg2video"),
    NumberedVideoSpec("stream.ts", Fraction(30000, 1001), None, first_frame=0, codec="mpeg2video", offset_frames=9),
    NumberedVideoSpec(
        "variable.mp4", Fraction(30), "02:00:00:00", first_frame=216_000, offset_frames=3, has_variable_rate=True
    ),
)


def write_numbered_video(output_directory, spec):
    """Write the video that `spec` describes, and return its path."""
    path = output_directory / spec.file_name
    start_tick = TRANSPORT_STREAM_START_TICK if path.suffix == ".ts" else 0
    with av.open(str(path), "w") as container:
        if spec.timecode:
            container.metadata["timecode"] = spec.timecode
        video_options = {"g": "48", "bf": "2", "b": "1M", "sc_threshold": "999999"}
        video_stream = container.add_stream(spec.codec, spec.rate, video_options)
        video_stream.cctx.width, video_stream.cctx.height = FRAME_SIZE
        audio_codec = "pcm_s16le" if path.suffix in (".mov", ".mxf", ".mkv") else "aac"
        audio_stream = container.add_stream(audio_codec, NUMBERED_SAMPLE_RATE)
        for frame in _generate_video_frames(spec, start_tick):
            container.mux(video_stream.encode(frame))
        for frame in _generate_audio_frames(spec, start_tick):
            container.mux(audio_stream.encode(frame))
        container.mux([*video_stream.encode(), *audio_stream.encode()])
    return path


def decode_frame_number(image):
    """Return the frame number that is encoded in `image`, which may have been scaled."""
    bit_size = BIT_SIZE_PIXELS * image.shape[1] / FRAME_SIZE[0]
    threshold = (ZERO_BIT_LEVEL + ONE_BIT_LEVEL) / 2
    levels = [image[round(bit_size / 2), round((bit + 0.5) * bit_size)].mean() for bit in range(FRAME_NUMBER_BITS)]
    return sum(1 << bit for bit, level in enumerate(levels) if level > threshold)


def _generate_video_frames(spec, start_tick):
    backgrounds = [generate_scene_image(cut_frame + len(spec.file_name)) for cut_frame in CUT_FRAMES]
    for frame_number in range(NUMBERED_FRAME_COUNT):
        image = backgrounds[bisect_right(CUT_FRAMES, frame_number) - 1].copy()
        levels = [ONE_BIT_LEVEL if frame_number >> bit & 1 else ZERO_BIT_LEVEL for bit in range(FRAME_NUMBER_BITS)]
        image[:BIT_SIZE_PIXELS, : BIT_SIZE_PIXELS * FRAME_NUMBER_BITS] = np.repeat(levels, BIT_SIZE_PIXELS)[:, None]
        frame = av.VideoFrame.from_ndarray(image, "bgr24")
        frame.pts = start_tick + spec.offset_frames + spec.frame_to_tick(frame_number)
        yield frame


def _generate_audio_frames(spec, start_tick):
    def tick_to_sample(tick):
        return round(tick / spec.rate * NUMBERED_SAMPLE_RATE)

    samples = np.zeros((tick_to_sample(spec.offset_frames + spec.frame_to_tick(NUMBERED_FRAME_COUNT)), 2), np.int16)
    beep = 9000 * np.sin(np.arange(BEEP_SAMPLE_COUNT) / 8)[:, None]
    for cut_frame in CUT_FRAMES:
        beep_start = tick_to_sample(spec.offset_frames + spec.frame_to_tick(cut_frame))
        samples[beep_start : beep_start + BEEP_SAMPLE_COUNT] = beep
    for offset in range(0, len(samples), AUDIO_FRAME_SAMPLE_COUNT):
        chunk = samples[offset : offset + AUDIO_FRAME_SAMPLE_COUNT]
        frame = av.AudioFrame.from_ndarray(chunk.reshape(1, -1), "s16", "stereo")
        frame.sample_rate = NUMBERED_SAMPLE_RATE
        frame.pts = tick_to_sample(start_tick) + offset
        yield frame
