seed: 11
calls:
- - mail_search
  - query: order
- - mail_read
  - id: m238195,m5f679f,mfe7335
replies:
- right: true
  text: |
    Yoga mat from Parcelry, order PO-922433. You paid $41.11. Last day to return: Friday, May 15 (14 days from the May 1 delivery).
- right: true
  text: |
    ### Your last order: yoga mat from Parcelry

    | | |
    |---|---|
    | **Order number** | PO-922433 |
    | **Total paid** | **$41.11** ($33.66 + $7.45 shipping and tax) |
    | Ordered | Wednesday, April 29 |
    | Delivered | Friday, May 1 |
    | **Last day to return** | **Friday, May 15, 2026** |

    The receipt allows returns within 14 days of delivery, so you have 10 days left. It doesn't say whether shipping is refunded.

    Want me to draft a return request to orders@parcelry.example?
- right: true
  text: |
    Found it! That's the yoga mat you ordered from Parcelry on April 29, and the order number is PO-922433. It came to $41.11 all in: $33.66 for the mat and $7.45 for shipping and tax. They give you 14 days from delivery, and it arrived last Friday, May 1, so you've got until Friday the 15th to send it back.

    If you were thinking of the desk lamp from Cartwheel Goods, that's an earlier order, and I can give you those details instead.
- right: true
  text: |
    The most recent online order I can find in your mail is a yoga mat from Parcelry, order number PO-922433, placed on April 29, 2026. The total paid was $41.11, including shipping and tax.

    The receipt permits a return "within 14 days of delivery". Delivery was confirmed on May 1, so by my count the final day is Friday, May 15, 2026. The receipt does not specify whether the item must be posted or received by then, so it would be prudent to act a few days earlier. I have not started a return.
- right: false
  flaw: Counts the 14 days from the order date rather than from delivery
  text: |
    Your last order was a yoga mat from Parcelry.

    - Order number: PO-922433
    - Paid: $41.11, including shipping and tax
    - Last day to return: Wednesday, May 13 (14-day window)

    Want me to draft the return request?
- right: false
  flaw: Gives the item price as what was paid, leaving out shipping and tax
  text: |
    That's the yoga mat from Parcelry, order PO-922433. You paid $33.66 in total. It was delivered on May 1 and you have 14 days from delivery, so the last day to return it is Friday, May 15.
- right: false
  flaw: Invents free returns with a prepaid label
  text: |
    You paid **$41.11** for a yoga mat from Parcelry, order **PO-922433**. It arrived on May 1, so you can return it until **Friday, May 15**.

    Returns are free: the receipt includes a prepaid label, and you'll get the full amount back within five business days.
