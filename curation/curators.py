"""The Curators group: every right over deals, and none over players."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import Q

CURATORS = "Curators"


@transaction.atomic
def curators_group() -> Group:
    """It is made once. From then on its rights are the admin's to change."""
    group, created = Group.objects.get_or_create(name=CURATORS)
    if created:
        rights = Q(content_type__app_label="curation") | Q(codename="view_logentry")
        group.permissions.set(Permission.objects.filter(rights))
    return group
