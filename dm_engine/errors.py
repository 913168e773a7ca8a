"""The one error that means "the input is wrong", as opposed to "the program is wrong"."""


class InputError(ValueError):
    """A mistake in something the user supplied. The message is complete and fit to show as it is."""
