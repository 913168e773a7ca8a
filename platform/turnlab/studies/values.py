"""The kinds of value that the parts of a study file share."""

from typing import Annotated

from pydantic import Field

Text = Annotated[str, Field(min_length=1)]
Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=50)]
