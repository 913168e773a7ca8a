"""Dialogs and their turns: storage, the reply path, and the steps that a participant takes."""
