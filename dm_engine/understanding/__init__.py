"""Free text to a scored N-best list of user acts. docs/understanding.md describes the steps."""

from dm_engine.understanding.lessons import Lesson
from dm_engine.understanding.understander import Understander

__all__ = ["Lesson", "Understander"]
