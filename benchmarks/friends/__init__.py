"""Playing with friends, over real connections on 127.0.0.1."""
