"""The guard: a Hermes hook that blocks side effects outside a trial's work folder.

It runs before every tool call as a program of its own, so it uses the standard library and relative imports only.
"""
