"""Marks sentences for gettext. A catalogue under assets/locale/ translates them."""

import gettext

from game.resources import resource

_catalogue = gettext.translation("yaniv", resource("assets/locale"), fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
