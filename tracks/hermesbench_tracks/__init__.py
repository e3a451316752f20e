"""What is measured. Each track is a folder with a `track.py`, and `registry` lists them."""
