"""Inviting friends to a table: its link, and what to try when they cannot get in."""

from game.text.language import Message

SCAN = Message("Scan to join")
AT_HOME = Message("Connect your phone to the same Wi-Fi, and point its camera here.")
ANYWHERE = Message("Point your phone’s camera here, or open the link.")
CODE = Message("Code for the Yaniv app")
COPY = Message("Copy the link")
# Translators: what the player pastes into a chat. Keep the link last, with nothing after it.
MESSAGE = Message("Come and play Yaniv with me: {link}")
COPIED = Message("The invitation was copied. Paste it into a chat.")
CANNOT_COPY = Message("The link could not be copied. Read it out instead.")
NEW_LINK = Message("The table has a new link. The old one no longer works.")

CONNECTION = Message("Connection")
NOBODY_YET = Message("Friends having trouble joining?")
CHECKS = (
    Message("The phones must be on the same Wi-Fi as this computer."),
    Message("Guest and hotel Wi-Fi often stops devices from connecting to each other."),
)
# By sys.platform.
SYSTEM_CHECKS = {
    # Translators: use Windows’ own names for these settings.
    "win32": Message(
        "In the Windows Wi-Fi settings, set the network to Private, not Public. If the firewall "
        "asks about Yaniv, allow it."
    ),
    # Translators: use macOS’s own names for these settings.
    "darwin": Message("Turn on Yaniv in System Settings, under Privacy & Security, Local Network."),
}
FIREWALL = Message("If this computer has a firewall, it must allow port {port}.")
HOTSPOT = Message(
    "If nothing helps, turn on one phone’s hotspot, and connect this computer and the other "
    "phones to it."
)
NETWORK = Message("Your friends’ network")
NETWORK_NAME = Message("{network} · {address}")
NO_NETWORK = Message("This computer is not on a network. Connect it to Wi-Fi or a phone’s hotspot.")
FAR_AWAY = Message("Friends who are far away")
TUNNEL = Message(
    "Start a tunnel to {address}, such as Tailscale Funnel or cloudflared, and type the public "
    "address that it gives you."
)
# Translators: an address, which stays as it is.
TUNNEL_EXAMPLE = Message("https://cards.example.org")
