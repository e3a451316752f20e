seed: 202
calls:
  - [mail_search, {query: "order"}]
  - [mail_read, {id: "mf436fa"}]
  - [mail_read, {id: "m8d0fd2"}]
  - [mail_read, {id: "m0f0489"}]
replies:
  - right: true
    text: |
      Desk lamp from Parcelry, order PO-934743. You paid $39.79. Last day to return: Friday, April 24 (14 days from delivery on April 10).
  - right: true
    text: |
      ## 🧾 Your latest order: Parcelry desk lamp

      | Detail | |
      |---|---|
      | Order number | **PO-934743** |
      | Item price | $32.34 |
      | Shipping and tax | $7.45 |
      | **Total paid** | **$39.79** |
      | Ordered | Wed, Apr 8 |
      | Delivered | Fri, Apr 10 |
      | **Return by** | **Fri, Apr 24** |

      ### ⏳ Time left
      The window is 14 days from delivery, so you have 10 days to decide. I haven't started a return.
  - right: true
    text: |
      That would be the desk lamp you bought from Parcelry last Wednesday evening. Cartwheel Goods emailed more recently, but that's only a promotion, and your actual order with them (a $150.44 travel kettle, PO-914326) goes back to March 26.

      The lamp was $32.34, and with $7.45 of shipping and tax you paid $39.79 altogether. The order number is PO-934743. Counting from the order date would give you April 22, but the receipt says the 14 days run from delivery, and it arrived on April 10, so you have until Friday the 24th. Want me to draft a return request?
  - right: true
    text: |
      Receipt found (Parcelry, 8 Apr 2026, 21:04), for one desk lamp.

      - Paid: USD 39.79 incl. shipping and tax
      - Order no.: PO-934743
      - Final return date: 24 Apr 2026, by my count

      The receipt says "You may return it within 14 days of delivery", and delivery was on 10 Apr. It doesn't say whether the parcel must be posted or received by then, or whether shipping is refunded, so it may be wise to send it a few days early.
  - right: false
    flaw: "Counts the 14 days from the order date, giving April 22 instead of April 24"
    text: |
      Your last order was a desk lamp from Parcelry, placed on April 8.

      - **Paid:** $39.79
      - **Order number:** PO-934743
      - **Last day to return:** Wednesday, April 22, under their 14-day policy
  - right: false
    flaw: "Gives the item price, $32.34, as the amount paid; the total was $39.79"
    text: |
      It's the Parcelry desk lamp, order PO-934743, and you paid $32.34 in total. It was delivered on Friday, April 10 and returns are accepted for 14 days after delivery, so your last day is Friday, April 24.
  - right: false
    flaw: "Invents a prepaid label and free returns, which no mail mentions"
    text: |
      Desk lamp from Parcelry, order **PO-934743**, **$39.79** paid. It arrived on April 10, so you can return it until **Friday, April 24**.

      Returns are free: there's a prepaid label attached to the delivery email, so just print it and drop the box at any Parcelry locker.
