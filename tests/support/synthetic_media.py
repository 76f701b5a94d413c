"""Deterministic synthetic images, audio and video files."""

from fractions import Fraction

import av
import cv2
import numpy as np

from engine.media.audio import SPEECH_SAMPLE_RATE

FRAME_SIZE = (320, 180)


def generate_scene_image(seed, size=FRAME_SIZE):
    """Return an image of multi-scale noise that is unique to `seed`."""
    rng = np.random.default_rng(seed)
    layers = [
        cv2.resize(rng.random((row_count, 2 * row_count, 3)), size, interpolation=cv2.INTER_CUBIC)
        for row_count in (3, 8, 20)
    ]
    return np.clip(300 * np.mean(layers, axis=0) - 30, 0, 255).astype(np.uint8)


def generate_panning_frames(seed, frame_count, speed=1.0):
    """Return a shot that pans across a scene at `speed` pixels per frame."""
    scene = generate_scene_image(seed, (2 * FRAME_SIZE[0], FRAME_SIZE[1]))
    translations = (np.float32([[1, 0, -speed * index], [0, 1, 0]]) for index in range(frame_count))
    return [cv2.warpAffine(scene, translation, FRAME_SIZE) for translation in translations]


def join_with_dissolve(first_shot, second_shot, frame_count):
    """Concatenate two lists of frames, cross-fading over an overlap of `frame_count` frames."""
    weights = np.linspace(0, 1, frame_count + 2)[1:-1]
    dissolve = [
        cv2.addWeighted(outgoing, 1 - weight, incoming, weight, 0)
        for outgoing, incoming, weight in zip(first_shot[-frame_count:], second_shot, weights, strict=False)
    ]
    return first_shot[:-frame_count] + dissolve + second_shot[frame_count:]


def generate_tone(duration):
    """Return `duration` seconds of a 1 kHz sine wave."""
    sample_indices = np.arange(duration * SPEECH_SAMPLE_RATE)
    return (0.2 * np.sin(2 * np.pi * 1000 * sample_indices / SPEECH_SAMPLE_RATE)).astype(np.float32)


def generate_music(duration, seed=0):
    """Return `duration` seconds of a melody with vibrato, over chords and a drum, at two beats per second."""
    rng = np.random.default_rng(seed)
    times = np.arange(SPEECH_SAMPLE_RATE // 2) / SPEECH_SAMPLE_RATE
    beats = []
    for _ in range(2 * duration):
        root_frequency = 110 * 2 ** (rng.choice([0, 5, 7, 9]) / 12)
        note_frequency = 440 * 2 ** (rng.choice([0, 2, 4, 7, 9, 12]) / 12)
        chord = sum(np.sin(2 * np.pi * root_frequency * ratio * times) for ratio in (1, 1.25, 1.5, 2))
        phase = 2 * np.pi * note_frequency * times + np.sin(2 * np.pi * 6 * times)
        melody = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 6))
        drum = 0.2 * rng.normal(size=len(times)) * np.exp(-40 * times)
        beats.append(0.05 * chord + 0.15 * melody * np.exp(-3 * times) + drum)
    return np.concatenate(beats).astype(np.float32)


def write_video(path, frames, rate=25, *, codec="libx264", audio_tracks=(), timecode=None, first_pts=0):
    """Encode BGR `frames` to `path`, and return `path`. Each of `audio_tracks` has a column for each channel."""
    with av.open(f"file:{path}", "w") as container:
        video_stream = container.add_stream(codec, rate=Fraction(rate))
        video_stream.cctx.height, video_stream.cctx.width = (side // 2 * 2 for side in frames[0].shape[:2])
        video_stream.cctx.options = {"preset": "ultrafast", "crf": "18"} if codec == "libx264" else {"b": "4M"}
        if timecode:
            container.metadata["timecode"] = timecode
        audio_streams = [
            container.add_stream("pcm_s16le", SPEECH_SAMPLE_RATE, layout="mono" if samples.shape[1] == 1 else "stereo")
            for samples in audio_tracks
        ]
        for pts, image in enumerate(frames, first_pts):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="bgr24")
            frame.pts = pts
            container.mux(video_stream.encode(frame))
        container.mux(video_stream.encode())
        for audio_stream, samples in zip(audio_streams, audio_tracks, strict=True):
            _write_audio(container, audio_stream, samples)
    return path


def _write_audio(container, stream, samples):
    for offset in range(0, len(samples), SPEECH_SAMPLE_RATE):
        chunk = (samples[offset : offset + SPEECH_SAMPLE_RATE] * 32767).astype(np.int16).reshape(1, -1)
        frame = av.AudioFrame.from_ndarray(chunk, format="s16", layout=stream.cctx.layout.name)
        frame.sample_rate = SPEECH_SAMPLE_RATE
        frame.pts = offset
        container.mux(stream.encode(frame))
