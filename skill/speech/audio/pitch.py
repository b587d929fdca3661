"""How high a voice is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skill.speech.audio.samples import HEARING_RATE, Samples, resampled

_WINDOW, _HOP, _LOWEST, _HIGHEST, _TOP = 640, 320, 70, 800, 1500
_PERIODIC, _AS_GOOD = 0.6, 0.85


def pitch_of(samples: Samples) -> float | None:
    """In hertz, at the hearing rate: the median of its louder parts, if they have one."""
    if len(samples) < _WINDOW:
        return None
    windows = sliding_window_view(samples.astype(float), _WINDOW)[::_HOP]
    # The ring of a plate is periodic too, but higher.
    powers = np.abs(np.fft.rfft(windows, 2 * _WINDOW)[:, : 2 * _WINDOW * _TOP // HEARING_RATE]) ** 2
    products = np.fft.irfft(powers, 2 * _WINDOW) + 1e-9
    loud = products[products[:, 0] > products[:, 0].max() / 10]
    lags = np.arange(HEARING_RATE // _HIGHEST, HEARING_RATE // _LOWEST)
    alike = loud[:, lags] / loud[:, :1] / (1 - lags / _WINDOW)
    alike *= np.minimum.accumulate(loud[:, : lags[-1] + 1], axis=1)[:, lags] < 0  # not a rumble
    best = alike.max(axis=1, keepdims=True)
    # Twice the period fits as well as the period does, so the first good one counts.
    periods = lags[np.argmax(alike > best * _AS_GOOD, axis=1)][best[:, 0] > _PERIODIC]
    return HEARING_RATE / float(np.median(periods)) if len(periods) else None


def lowered(sound: Samples, factor: float) -> Samples:
    """And slower by as much."""
    return resampled(sound, HEARING_RATE, round(HEARING_RATE * factor))
