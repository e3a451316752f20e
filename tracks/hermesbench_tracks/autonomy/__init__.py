"""The autonomy track: how complex a job a configuration can be trusted with, in each field of work."""
