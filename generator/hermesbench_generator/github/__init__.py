"""Pull requests: publishing a submission as one, and reviewing one. Import the module that you need."""
