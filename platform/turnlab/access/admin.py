"""The whole installation's audit log, for administrators. Nobody can change it."""

from django.contrib import admin
from django.http import HttpRequest

from turnlab.access.models import AuditEntry


@admin.register(AuditEntry)
class AuditEntryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("at", "who", "action", "detail", "slug")
    list_filter = ("action",)
    search_fields = ("who", "slug")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
