"""Speech recognition with Whisper on CTranslate2.

Windows are decoded in batches, with a narrow beam and without timestamp tokens, which cause Whisper to skip whole
sentences. A low likelihood, repetitive text or a low token rate indicates a failure, and only those few windows are
decoded again with slower settings. Word times come from aligning the text with the audio.
"""

import math
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import batched
from pathlib import Path

import numpy as np
from ctranslate2 import Device, StorageView, get_cuda_device_count
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_compression_ratio, get_suppressed_tokens
from numpy.typing import NDArray

from engine.models.device import CUDA_DEVICE, get_speech_device
from engine.transcripts.cues import TimedWord
from engine.transcripts.speech.voice_activity import SpeechWindow

MEL_FRAMES_PER_SECOND = 100
BEAM_SIZE = 3
FALLBACK_BEAM_SIZE = 5
FALLBACK_LOG_LIKELIHOOD_THRESHOLD = -0.7
MIN_TOKENS_PER_SECOND = 1.5
NO_REPEAT_NGRAM_SIZE = 4  # Applies to a window whose fallback result is still repetitive.
# OpenAI's thresholds for repetitive text and for hallucinated text.
MAX_COMPRESSION_RATIO = 2.4
MIN_LOG_LIKELIHOOD = -1.0
MAX_NO_SPEECH_PROBABILITY = 0.6
# A window must meet both to be decoded in a language other than the most common one in its video.
MIN_LANGUAGE_PROBABILITY = 0.9
MIN_LANGUAGE_WINDOW_SECONDS = 8


@dataclass(frozen=True)
class _EncodedWindow:
    window: SpeechWindow
    features: NDArray[np.float32]
    language: str  # Detected from this window alone.
    language_probability: float


@dataclass(frozen=True)
class _Hypothesis:
    tokens: list[int]  # Excludes timestamp tokens.
    log_likelihood: float  # The mean for each token.
    no_speech_probability: float
    is_repetitive: bool
    has_low_token_rate: bool

    @property
    def sort_key(self) -> tuple[bool, bool, float]:
        """A key that is greater for a better hypothesis."""
        return not self.is_repetitive, not self.has_low_token_rate, self.log_likelihood

    @property
    def needs_fallback(self) -> bool:
        """Whether the window should be decoded again with slower settings."""
        return self.is_repetitive or self.has_low_token_rate or self.log_likelihood < FALLBACK_LOG_LIKELIHOOD_THRESHOLD

    @property
    def is_hallucination(self) -> bool:
        """Whether the text is unreliable and the window probably contains no speech."""
        is_unreliable = self.log_likelihood < MIN_LOG_LIKELIHOOD or self.has_low_token_rate
        return is_unreliable and self.no_speech_probability > MAX_NO_SPEECH_PROBABILITY


class SpeechRecognizer:
    """A Whisper model that processes windows on `thread_count` threads."""

    def __init__(self, model_directory: Path, thread_count: int) -> None:
        device = "cuda" if get_speech_device() == CUDA_DEVICE and get_cuda_device_count() else "cpu"
        # Processing windows in parallel uses the cores better than using several threads for one window.
        self._whisper = WhisperModel(
            str(model_directory), device, compute_type="int8_float32", cpu_threads=1, num_workers=thread_count
        )
        self._thread_count = thread_count

    def recognize_words(
        self, windows: Sequence[SpeechWindow], language: str, language_votes: Counter[str]
    ) -> list[TimedWord]:
        """Return the words in `windows`, with times in the audio track. An empty `language` enables detection.

        `language_votes` accumulates the detected languages of one video across calls, and is updated in place.
        """
        with ThreadPoolExecutor(self._thread_count) as executor:
            encoded_windows = list(executor.map(self._encode_window, windows))
            for encoded in encoded_windows:
                language_votes[encoded.language] += round(100 * encoded.language_probability * encoded.window.duration)
            tokenizers = [
                self._create_tokenizer(language or _select_language(encoded, language_votes))
                for encoded in encoded_windows
            ]
            batch_size = math.ceil(len(windows) / self._thread_count)
            batches = batched(zip(encoded_windows, tokenizers, strict=True), batch_size, strict=False)
            hypotheses = [hypothesis for batch in executor.map(self._decode_batch, batches) for hypothesis in batch]
            word_lists = executor.map(self._transcribe_window, encoded_windows, tokenizers, hypotheses)
            return [word for words in word_lists for word in words]

    def _encode_window(self, window: SpeechWindow) -> _EncodedWindow:
        features = self._whisper.encode(pad_or_trim(self._whisper.feature_extractor(window.samples)[..., :-1]))
        language_token, probability = self._whisper.model.detect_language(features)[0][0]
        return _EncodedWindow(
            window=window,
            features=np.array(features.to_device(Device.cpu)),
            language=language_token.strip("<|>"),
            language_probability=probability,
        )

    def _create_tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self._whisper.hf_tokenizer, multilingual=True, task="transcribe", language=language)

    def _decode_batch(
        self,
        batch: Sequence[tuple[_EncodedWindow, Tokenizer]],
        *,
        is_fallback: bool = False,
        no_repeat_ngram_size: int = 0,
    ) -> list[_Hypothesis]:
        """Return one hypothesis for each window. `is_fallback` widens the beam and enables timestamp tokens."""
        prompts = [
            tokenizer.sot_sequence if is_fallback else [*tokenizer.sot_sequence, tokenizer.no_timestamps]
            for _, tokenizer in batch
        ]
        _, first_tokenizer = batch[0]
        results = self._whisper.model.generate(
            StorageView.from_array(np.concatenate([encoded.features for encoded, _ in batch])),
            prompts,
            beam_size=FALLBACK_BEAM_SIZE if is_fallback else BEAM_SIZE,
            no_repeat_ngram_size=no_repeat_ngram_size,
            suppress_tokens=get_suppressed_tokens(first_tokenizer, (-1,)),
            return_scores=True,
            return_no_speech_prob=True,
        )
        hypotheses = []
        for (encoded, tokenizer), result in zip(batch, results, strict=True):
            tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
            hypotheses.append(
                _Hypothesis(
                    tokens=tokens,
                    log_likelihood=result.scores[0],
                    no_speech_probability=result.no_speech_prob,
                    is_repetitive=get_compression_ratio(tokenizer.decode(tokens)) > MAX_COMPRESSION_RATIO,
                    has_low_token_rate=len(tokens) < MIN_TOKENS_PER_SECOND * encoded.window.duration,
                )
            )
        return hypotheses

    def _transcribe_window(
        self, encoded: _EncodedWindow, tokenizer: Tokenizer, hypothesis: _Hypothesis
    ) -> list[TimedWord]:
        """Return the timed words of a window, decoding it again if the initial `hypothesis` is a failure."""
        batch = [(encoded, tokenizer)]
        if hypothesis.needs_fallback:
            [fallback] = self._decode_batch(batch, is_fallback=True)
            hypothesis = max(hypothesis, fallback, key=lambda candidate: candidate.sort_key)
        if hypothesis.is_repetitive:
            [hypothesis] = self._decode_batch(batch, no_repeat_ngram_size=NO_REPEAT_NGRAM_SIZE)
        if not hypothesis.tokens or hypothesis.is_hallucination:
            return []
        return self._align_words(encoded, tokenizer, hypothesis.tokens)

    def _align_words(self, encoded: _EncodedWindow, tokenizer: Tokenizer, tokens: list[int]) -> list[TimedWord]:
        features = StorageView.from_array(encoded.features)
        frame_count = int(encoded.window.duration * MEL_FRAMES_PER_SECOND)
        words: list[TimedWord] = []
        for fragment in self._whisper.find_alignment(tokenizer, [tokens], features, frame_count)[0]:
            text = fragment["word"]
            start, end = encoded.window.to_track_span(fragment["start"], fragment["end"])
            if words and _is_word_continuation(text):
                word_start, word_end, word_text = words[-1]
                is_punctuation = not any(map(str.isalnum, text))
                words[-1] = (word_start, word_end if is_punctuation else end, word_text + text)
            elif text.strip():
                words.append((start, end, text.strip()))
        return words


def _select_language(encoded: _EncodedWindow, language_votes: Counter[str]) -> str:
    """Return the window's detected language if that is reliable, or else the language with most votes."""
    is_reliable = (
        encoded.language_probability >= MIN_LANGUAGE_PROBABILITY
        and encoded.window.duration >= MIN_LANGUAGE_WINDOW_SECONDS
    )
    return encoded.language if is_reliable else language_votes.most_common(1)[0][0]


def _is_word_continuation(text: str) -> bool:
    """Return whether `text` extends the previous word. Non-ASCII letters do not, as some scripts have no spaces."""
    return not text.startswith(" ") and (text.isascii() or not text.isalpha())
