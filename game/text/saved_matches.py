"""The list of unfinished matches."""

from datetime import datetime

from game.text.language import _, ngettext

TITLE = _("Unfinished matches")
NONE_LEFT = _("No match is waiting.")
ROUND = _("Round {round}  ·  {when}")
ROUND_AND_DEAL = _("Round {round}  ·  {when}  ·  Deal {deal}")
CONTINUE = _("Continue")
GIVE_UP = _("Give up")
GIVE_UP_TITLE = _("Give up this match?")
GIVE_UP_BODY = _(
    "{title}, now in round {round}, will end here and go into your history. "
    "It cannot be continued afterwards."
)
KEEP = _("Keep it")


def when(saved: datetime, now: datetime) -> str:
    days, time = (now.date() - saved.date()).days, saved.strftime("%H:%M")
    if days == 0:
        return _("Today at {time}").format(time=time)
    if days == 1:
        return _("Yesterday at {time}").format(time=time)
    if 1 < days < 14:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    return saved.date().isoformat()
