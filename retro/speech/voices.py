"""Which voice tells of which game."""

from typing import Any

from retro.observation.base import Observation
from retro.observation.mag import MagObservation
from retro.observation.mindmaster import MindmasterObservation
from retro.speech.mag import MagVoice
from retro.speech.mindmaster import MindmasterVoice
from retro.speech.voice import Voice

_VOICES: dict[type[Observation], type[Voice[Any]]] = {
    MagObservation: MagVoice,
    MindmasterObservation: MindmasterVoice,
}


def voice_for(observation: Observation) -> Voice[Any]:
    return _VOICES[type(observation)]()
