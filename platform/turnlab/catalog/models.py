"""Rows here are named by the SHA-256 of their content and never change."""

from django.db import models


class DomainVersion(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    name = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.name} {self.digest[:12]}"


class DomainFile(models.Model):
    domain = models.ForeignKey(DomainVersion, models.CASCADE, related_name="files")
    path = models.TextField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["domain", "path"], name="one_file_per_path")]

    def __str__(self) -> str:
        return self.path


class Bundle(models.Model):
    """All the trained models of one domain version."""

    digest = models.CharField(primary_key=True, max_length=64)
    domain = models.ForeignKey(DomainVersion, models.PROTECT, related_name="bundles")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest[:12]


class BundleData(models.Model):
    """A bundle's bytes, kept apart so that a join with `Bundle` never fetches megabytes."""

    bundle = models.OneToOneField(Bundle, models.CASCADE, primary_key=True, related_name="data")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Recipe(models.Model):
    """The bundle that came of training a domain's files with one version of the training code."""

    key = models.TextField(primary_key=True)
    bundle = models.ForeignKey(Bundle, models.CASCADE, related_name="recipes")

    def __str__(self) -> str:
        return self.key
