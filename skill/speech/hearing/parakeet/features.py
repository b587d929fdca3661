"""The log-mel spectrogram that the model was trained on."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from skill.speech.audio.samples import FULL_SCALE, HEARING_RATE, Samples

Floats: TypeAlias = NDArray[np.float32]
_WINDOW, _HOP, _FFT, _BANDS = 400, 160, 512, 128
_EMPHASIS, _FLOOR = 0.97, 2.0**-24
_LEADING_QUIET, _ADDED_QUIET = slice(1, 9), 16  # rows
_BLUR = 16  # bands


def features_of_sentence(samples: Samples) -> Floats:
    """As in training: a row for each hundredth of a second, with each band normalised."""
    bands = _log_mel(samples)
    return np.asarray((bands - bands.mean(0)) / (bands.std(0, ddof=1) + 1e-5), np.float32)


def features_of_word(samples: Samples) -> Floats:
    """For speech that begins with some quiet, and may be as short as one syllable.

    The mean spectrum of one syllable is its vowel, which normalising would take away. Blurred
    across the bands, the mean holds only the microphone and the room. Quiet is added at the end,
    since the model expects some, and a player should not have to wait for it.
    """
    bands = _log_mel(samples) - np.log(_mel_filters().sum(axis=1))
    bands = np.concatenate([bands, np.resize(bands[_LEADING_QUIET], (_ADDED_QUIET, _BANDS))])
    blur = np.exp(-(((np.arange(_BANDS)[:, None] - np.arange(_BANDS)) / _BLUR) ** 2) / 2)
    mean, spread = ((blur * one).sum(1) / blur.sum(1) for one in (bands.mean(0), bands.std(0)))
    return np.asarray((bands - mean) / (spread + 1e-5), np.float32)


def _log_mel(samples: Samples) -> NDArray[np.float64]:
    wave = samples / FULL_SCALE
    emphasised = np.pad(wave - _EMPHASIS * np.append(0, wave[:-1]), _WINDOW // 2)
    windows = sliding_window_view(emphasised, _WINDOW)[::_HOP][: len(samples) // _HOP]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW), _FFT)) ** 2
    # Not a matrix product: that would leave BLAS's threads spinning on the model's cores.
    return np.asarray(np.log(np.einsum("tf,bf->tb", power, _mel_filters()) + _FLOOR))


@cache
def _mel_filters() -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz, or 15 mels."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / growth, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(growth * (mels - 15)))
    hertz = np.fft.rfftfreq(_FFT, 1 / HEARING_RATE)
    triangles = [np.interp(hertz, edges[i : i + 3], [0, 1, 0]) for i in range(_BANDS)]
    return np.asarray(np.stack(triangles) * 2 / (edges[2:] - edges[:-2])[:, None])
