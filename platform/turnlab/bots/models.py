from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


class Bot(models.Model):
    """A dialog system that runs elsewhere, and that a study's condition can name."""

    class Protocol(models.TextChoices):
        OPENAI = "openai", "OpenAI-style chat completions"
        RASA = "rasa", "Rasa REST"
        DIALCROWD = "dialcrowd", "DialCrowd (ConvLab-3)"

    name = models.SlugField(max_length=40, unique=True)
    protocol = models.CharField(max_length=10, choices=Protocol, default=Protocol.OPENAI)
    address = models.CharField(max_length=500)
    service = models.CharField(max_length=200, help_text="Who receives the text, as consent names them.")
    model = models.CharField(max_length=200, blank=True)
    prompt = models.TextField(blank=True)
    parameters = models.JSONField(default=dict, blank=True)
    timeout = models.FloatField(default=20, validators=[MinValueValidator(0.1), MaxValueValidator(120)])
    key_variable = models.CharField(max_length=100, blank=True)
    sealed_key = models.TextField(blank=True, editable=False)

    def __str__(self) -> str:
        return self.name
