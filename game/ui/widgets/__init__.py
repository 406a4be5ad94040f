"""Controls and small pictures, drawn afresh each frame onto a Canvas."""
