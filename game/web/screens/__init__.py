"""The page's screens around the table, each as a tree of elements."""
