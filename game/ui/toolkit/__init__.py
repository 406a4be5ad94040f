"""The loop, the stack of scenes, the canvas and input. It knows no screen."""
