"""Training the tagger of personal data on generated text, and scoring the redactor on other generated text."""
