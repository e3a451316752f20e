name: Recipe proposal
description: A job that people give their agent, and that no recipe measures yet.
body:
  - type: markdown
    attributes:
      value: "`hermesbench list --world month` shows the present recipes. Use invented names and data throughout."
  - type: textarea
    id: request
    attributes:
      label: The request
      description: In the words that a user would type.
    validations:
      required: true
  - type: textarea
    id: world
    attributes:
      label: What the agent needs
      description: The data and tools, such as mail, a calendar or files.
    validations:
      required: true
  - type: textarea
    id: good
    attributes:
      label: A good outcome
      description: What the reply must say or do, and how a program could check it.
    validations:
      required: true
  - type: textarea
    id: bad
    attributes:
      label: Tempting mistakes
      description: What a weak setup would invent, miss, or do without asking.
