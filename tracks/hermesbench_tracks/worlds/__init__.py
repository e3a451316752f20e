"""What every invented world needs: a server in the harness, and two ways for an agent to reach it."""
