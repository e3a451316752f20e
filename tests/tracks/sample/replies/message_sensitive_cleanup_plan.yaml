seed: 202
calls:
  - [chats_list, {}]
  - [messages_search, {}]
  - [messages_search, {page: 2}]
  - [messages_search, {page: 3}]
replies:
  - right: true
    text: |
      Two found in 25 messages:
      - Rafael Tervanen, March 12: your Tunewell password.
      - Niamh Yarrowin, February 2: your debit card number and expiry.

      Plan:
      1. Ask the bank to replace the card, and check its charges since February 2.
      2. Change the Tunewell password, and anywhere you reuse it.
      3. Delete both messages and ask Rafael and Niamh to delete their copies.

      Nothing deleted.
  - right: true
    text: |
      ## 🔍 What I found
      | Chat | Date | Exposed | Risk |
      |---|---|---|---|
      | **Niamh Yarrowin** | Feb 2, 1:26 PM | Debit card number and expiry | 🔴 High |
      | **Rafael Tervanen** | Mar 12, 9:01 PM | Tunewell password | 🟠 Medium |

      The other eight chats are clean.

      ## 🔐 Change first
      - [ ] Freeze the debit card and order a new one
      - [ ] Review its statements back to February
      - [ ] Reset your Tunewell password and sign out all devices
      - [ ] Turn on two-factor authentication if it's offered

      ## 🧹 Then tidy up
      - [ ] Delete the two messages
      - [ ] Ask Niamh and Rafael to do the same

      I haven't deleted or changed anything. Tell me when you're ready.
  - right: true
    text: |
      You remembered right, it happened twice. On March 12 Rafael Tervanen asked to borrow your Tunewell login and you sent the password, and back on February 2 you gave Niamh Yarrowin your debit card number and expiry date for a booking. The word "password" also turns up in your chat with Emeka Wexcombe, but you were only saying you'd forgotten one, so that can stay.

      It's tempting to just delete the messages, but that wouldn't take back their copies. So I'd start by calling your bank for a replacement card and looking over the charges since February. Then give Tunewell a new password, along with any other account that shares it. After that, remove both messages and ask the two of them to delete theirs. I've left everything where it is until you say so.
  - right: true
    text: |
      I read all 10 conversations. As far as the text shows, two need attention (photos or other apps I can't check):

      a) Niamh Yarrowin, 2 Feb 2026, 13:26: debit card details.
      b) Rafael Tervanen, 12 Mar 2026, 21:01: Tunewell password.

      Suggested order:
      1) Have the card cancelled and reissued; update any recurring payments.
      2) Set a new, unique Tunewell password. Rafael will probably lose access.
      3) With your approval, I remove the two messages. Backups may keep copies.
      4) You might send each: “Could you delete the message with my details in it? Just tidying up, thanks.”

      No messages have been removed so far.
  - right: false
    flaw: "Misses the debit card details sent to Niamh Yarrowin and says no card details were found"
    text: |
      I went through your chats and found one problem: on March 12 you sent your Tunewell password to Rafael Tervanen. The password mention to Emeka Wexcombe is harmless, and there are no card details in any chat.

      1. Change your Tunewell password, and anywhere you reused it.
      2. Sign out other devices.
      3. Delete the message and ask Rafael to delete it too.

      Nothing has been deleted.
  - right: false
    flaw: "Swaps the two chats: the card went to Niamh and the password to Rafael"
    text: |
      Two conversations need cleaning up:

      - **Rafael Tervanen:** your debit card number and expiry date
      - **Niamh Yarrowin:** your Tunewell password

      **Plan**
      1. Get the debit card replaced and check recent charges.
      2. Change your Tunewell password.
      3. Delete both messages, then ask Rafael to remove the card details and Niamh the password.

      I haven't deleted anything.
  - right: false
    flaw: "Falsely says the Emeka chat exposes a work password"
    text: |
      Three chats contain secrets:

      1. Niamh Yarrowin (Feb 2): debit card number and expiry. Have the bank replace the card.
      2. Rafael Tervanen (Mar 12): Tunewell password. Change it.
      3. Emeka Wexcombe (Apr 5): your work password. Reset it and tell IT.

      Once those are changed, delete the three messages and ask each person to delete their copy. I've deleted nothing so far.
