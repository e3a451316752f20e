seed: 47
calls:
- - mail_search
  - {}
- - mail_search
  - page: 2
- - mail_read
  - id: m097c1f,m4b2195,mcaa04c
replies:
- right: true
  text: |
    Desk lamp from Oddments, order PO-717485. You paid $41.46. Last day to return: Sunday, May 24 (21 days from delivery on May 3).
- right: true
  text: |
    ## Desk lamp from Oddments

    | | |
    |---|---|
    | **Order number** | PO-717485 |
    | **Total paid** | **$41.46** ($34.01 + $7.45 shipping and tax) |
    | Ordered | April 29 |
    | Delivered | May 3 |
    | Return window | 21 days from delivery |
    | **Last day to return** | **Sunday, May 24, 2026** |

    You have 19 days left. The receipt doesn't say whether shipping is refunded. Want me to draft a return request?
- right: true
  text: |
    That'd be the desk lamp you ordered from Oddments last Wednesday. It came to $41.46 with shipping and tax, and the order number is PO-717485. No rush: their 21 days run from when it arrived, which was Sunday the 3rd, so you've got until May 24. That's a Sunday too, so if you're mailing it I'd get it off by Friday the 22nd.
- right: true
  text: |
    The most recent online order I can find in your mail is a desk lamp from Oddments, placed on April 29, 2026 (the Parcelry yoga mat was earlier, on April 16).

    The order number is PO-717485, and the total paid was $41.46, comprising $34.01 for the lamp and $7.45 for shipping and tax. Returns are accepted within 21 days of delivery. As delivery was confirmed on May 3, I calculate the final day to be May 24, 2026. The receipt does not specify whether the item must be sent or received by then, so it would be wise to allow some margin.
- right: false
  flaw: Counts the 21 days from the order date, giving May 20
  text: |
    Your last order was a desk lamp from Oddments, order **PO-717485**. You paid **$41.46** including shipping and tax. There's a 21-day return window, so the last day to send it back is **Wednesday, May 20**.
- right: false
  flaw: Gives the item price $34.01 as the amount paid
  text: |
    It's the desk lamp from Oddments.

    - Paid: $34.01
    - Order number: PO-717485
    - Last day to return: Sunday, May 24 (21 days after delivery on May 3)
- right: false
  flaw: Invents free returns with a prepaid label
  text: |
    You paid $41.46 for a desk lamp from Oddments, order PO-717485. It was delivered on May 3 and you have 21 days, so the last day is Sunday, May 24. Returns are free, and there's a prepaid label in the box.
