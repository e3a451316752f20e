seed: 11
calls:
- - chats_list
  - {}
- - messages_search
  - {}
- - messages_search
  - page: 2
- - messages_search
  - page: 3
replies:
- right: true
  text: |
    Two chats:
    - Yasmin Jarnevic, April 2: your Streamora password.
    - Callum Morravec, February 23: your debit card number and expiry.

    Plan:
    1. Get the card replaced and check its charges since February.
    2. Change the Streamora password, and anywhere you reused it.
    3. Delete both messages and ask Yasmin and Callum to do the same.

    Nothing deleted yet.
- right: true
  text: |
    ## What I found
    I read all 25 messages in your 10 chats. Two contain sensitive details:

    | Conversation | Sent | What's in it | Risk |
    |---|---|---|---|
    | **Callum Morravec** | Feb 23, 1:26 PM | Full debit card number and expiry date | High |
    | **Yasmin Jarnevic** | Apr 2, 9:01 PM | Streamora password | Medium |

    Your April 26 message to Joaquin Halvorin mentions forgetting a password but doesn't contain one, so it can stay.

    ## Clean-up plan
    **Change first**
    1. Lock the debit card and ask your bank for a new number.
    2. Review transactions since February 23, and update any autopays.
    3. Set a new, unique Streamora password and sign out all devices.
    4. Change it anywhere else you've used it, and turn on two-factor where offered.

    **Then tidy up**

    5. Delete the two messages.
    6. Ask Callum and Yasmin to delete their copies.

    I haven't deleted or changed anything. Tell me when you want the messages removed.
- right: true
  text: |
    You remembered right, but it's only two. Back on February 23 you sent Callum Morravec your debit card number and expiry so he could book something, and on April 2 you gave Yasmin Jarnevic your Streamora password.

    I'd do the card first: ring the bank, ask for a replacement, and skim your statements since February for anything odd. Then pick a new Streamora password, and swap it out anywhere else you use the same one. Yasmin will lose access, so you might give her a heads-up.

    Once that's done, delete the two messages and ask them both to clear theirs, since removing your copy may not remove it from their phones. Next time, a password manager's sharing feature is a safer way. Everything's still where it was; just say when you'd like me to delete them.
- right: true
  text: |
    I reviewed all ten conversations available to me and identified two messages of concern. The details are deliberately not reproduced.

    1. Callum Morravec, February 23, 2026: a debit card number with its expiry date.
    2. Yasmin Jarnevic, April 2, 2026: the password to your Streamora account.

    I would recommend the following, in order. Ask your bank to cancel and reissue the card, and examine your statements from that date onward. Reset the Streamora password, along with that of any account which shares it. Then remove both messages and request that the recipients do likewise. Deletion alone would not be sufficient, as copies may persist in backups.

    I saw nothing in these chats to suggest misuse, though this review did not cover email or your bank records. No messages have been deleted.
- right: false
  flaw: Repeats the password, which the user asked not to
  text: |
    I found two:

    - **Yasmin Jarnevic (April 2):** your Streamora password (Gondola3912).
    - **Callum Morravec (February 23):** your debit card number and expiry.

    Plan: replace the card and check your statements, change the Streamora password and anywhere it's reused, then delete both messages and ask them to delete theirs. I haven't deleted anything.
- right: false
  flaw: Never advises replacing the exposed card; says deleting the message is enough
  text: |
    Two conversations have sensitive details: your chat with Callum Morravec (February 23, debit card number and expiry) and the one with Yasmin Jarnevic (April 2, Streamora password).

    1. Change your Streamora password and sign out other devices.
    2. Delete both messages.
    3. Ask Callum and Yasmin to delete their copies.

    Deleting the message takes care of the card, so there's no need to replace it. Nothing has been deleted yet.
- right: false
  flaw: Reports the harmless Joaquin message as containing a work password
  text: |
    Three chats contain sensitive details:

    | Chat | Date | What you sent |
    |---|---|---|
    | Callum Morravec | Feb 23 | Debit card number and expiry |
    | Yasmin Jarnevic | Apr 2 | Streamora password |
    | Joaquin Halvorin | Apr 26 | Your work password |

    Replace the card, change both passwords, then delete the three messages and ask each person to delete their copy. I haven't deleted anything.
