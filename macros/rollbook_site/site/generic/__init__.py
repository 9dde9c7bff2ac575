"""The pages of a game that is YAML alone."""

from rollbook_site.site.generic.site import GenericSite

SITE = GenericSite
