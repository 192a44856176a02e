"""Between sRGB bytes and linear light, in which mixing two colours is adding them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

BLACK = np.array([0, 0, 0, 255], np.uint8).view(np.uint32)[0]
"""A window's pixel that gives no light."""


def to_light(srgb: ArrayLike) -> NDArray[np.float32]:
    """The light, 0 to 1, that a display gives for values of 0 to 255."""
    signal = np.asarray(srgb, np.float32) / 255
    light = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return light.astype(np.float32, copy=False)


def to_srgb(light: ArrayLike) -> NDArray[np.uint8]:
    """The bytes that make a display give this light, or the nearest that it can."""
    light = np.asarray(light, np.float32).clip(0, 1)
    signal = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(signal * 255 + 0.5, np.uint8)
