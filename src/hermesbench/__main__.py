import sys

from hermesbench.cli import bare_flags, main

main(sys.argv[1:] or [bare_flags.NAME])  # With no arguments, 0.1 ran its default recipe.
