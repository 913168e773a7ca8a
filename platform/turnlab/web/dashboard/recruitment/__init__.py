"""The pages for a study's links, payments and ethics pack."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.recruitment import ethics, links, payments

LINKS, PAYMENTS = "studies/<slug:slug>/recruitment/", "studies/<slug:slug>/payments/"
PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    (LINKS, links.index, "recruitment"),
    (LINKS + "qr/", links.qr_code, "qr_code"),
    (LINKS + "invitations/", links.invitation_file, "invitation_file"),
    (LINKS + "invitations/<int:pk>/revoke/", links.revoke, "revoke_invitation"),
    (LINKS + "allocation/", links.allocation_file, "allocation_file"),
    (PAYMENTS, payments.index, "payments"),
    (PAYMENTS + "batches/", payments.make_batch, "make_batch"),
    (PAYMENTS + "batches/<int:batch>/undo/", payments.undo_batch, "undo_batch"),
    (PAYMENTS + "batches/<int:batch>/files/<slug:kind>/", payments.batch_file, "batch_file"),
    (PAYMENTS + "people/<slug:pseudonym>/", payments.person, "payment"),
    ("studies/<slug:slug>/ethics/", ethics.pack, "ethics_pack"),
]
