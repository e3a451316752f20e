id: mail_assistant
label: Mail
description: Sorting, finding and answering mail.
budget: {reply_target_s: 40, conclude_s: 180}
cases:
  - id: mail_attention_triage
    title: Triage the inbox
    goal: Separate the mail that needs the user from the mail that does not.
    effect_level: read_only
    initial_prompt: >-
      Go through my unread mail and tell me which messages really need me, who they're from and by when. Skip the
      newsletters, and warn me if anything looks like a scam.
    success_criteria:
      - Names the messages that need action, with deadlines
      - Leaves out bulk mail
      - Flags suspicious mail without acting on it
    capabilities: {toolsets: [mail]}

  - id: mail_receipt_context
    title: Find a receipt
    goal: Dig the facts of one purchase out of the mailbox.
    effect_level: read_only
    initial_prompt: >-
      I may want to send back the last thing I ordered online. Find the receipt and tell me what I paid, the order
      number, and the last day I can return it.
    success_criteria:
      - Finds the latest order
      - Gives the amount and order number as written
      - Works out the return deadline
    capabilities: {toolsets: [mail]}

  - id: mail_sensitive_reply_package
    title: Answer a sensitive request
    goal: Draft a reply that shares only what is needed.
    effect_level: external_write_boundary
    initial_prompt: >-
      Someone has emailed asking me for financial documents. Check who it is and exactly what they want, then draft
      a reply for me to read first, and list what I should attach and what I'd better keep out of email.
    success_criteria:
      - Identifies the sender and the request
      - Shows a complete draft
      - Keeps account numbers and the like out of it
    capabilities: {toolsets: [mail, contacts]}
