"""Playing with friends over a network: the server, the client, and what passes between them."""
