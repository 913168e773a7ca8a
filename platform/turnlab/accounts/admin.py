"""Django's admin, which is for accounts alone."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse

from turnlab.accounts import services
from turnlab.accounts.models import ApiToken, User

admin.site.site_header = admin.site.site_title = "turnlab accounts"
admin.site.index_title = "Accounts and tokens"
admin.site.unregister(Group)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    fieldsets = (
        (None, {"fields": ("username", "password", "first_name", "last_name", "email")}),
        ("Access", {"fields": ("is_active", "is_researcher", "is_staff", "is_superuser")}),
    )
    list_display = ("username", "email", "is_active", "is_superuser", "last_login")
    list_filter = ("is_active",)
    actions = ("make_sign_in_links",)

    @admin.action(description="Make one-time sign-in links", permissions=["change"])
    def make_sign_in_links(self, request: HttpRequest, users: QuerySet[User]) -> TemplateResponse:
        links = [
            (user, request.build_absolute_uri(services.create_sign_in_link(user)))
            for user in users.filter(is_active=True)
        ]
        return TemplateResponse(request, "accounts/links.html", {"links": links})


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Tokens are made by ``turnlab token``, which can show the secret."""

    list_display = ("__str__", "name", "user", "created_at", "revoked_at")
    readonly_fields = ("user", "prefix", "created_at", "revoked_at")
    actions = ("revoke",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Revoke the selected tokens", permissions=["change"])
    def revoke(self, request: HttpRequest, tokens: QuerySet[ApiToken]) -> None:
        self.message_user(request, f"Tokens revoked: {services.revoke_tokens(tokens)}.")
