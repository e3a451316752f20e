name: Feedback
description: A fault, a score that looks wrong, or something that was hard to use.
body:
  - type: markdown
    attributes:
      value: >-
        Issues are public. Pass logs through `hermesbench redact FILE` and read them before you paste.
        Report a leak or a way around the gate privately, as the security policy describes.
  - type: textarea
    id: happened
    attributes:
      label: What happened?
      description: Give the command, or the address of the page or trial.
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What did you expect?
    validations:
      required: true
  - type: textarea
    id: setup
    attributes:
      label: Your setup
      description: Your operating system, and the output of `hermesbench --version`.
      render: text
