"""Running an agent under bubblewrap: it sees its own folders and programs, and reaches only its world and its model."""
