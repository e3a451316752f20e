seed: 23
calls:
  - ["mail_search", {"query": "order"}]
  - ["mail_read", {"id": "me7d2e4,m5ff25d,mba9962"}]
replies:
  - right: true
    text: |
      Bike light from Parcelry: $36.79, order PO-453422. Return by Saturday, May 9 (14 days from delivery on April 25).
  - right: true
    text: |
      ## Your last order: bike light from Parcelry

      | | |
      |---|---|
      | **Order number** | PO-453422 |
      | **Total paid** | **$36.79** ($29.34 + $7.45 shipping and tax) |
      | **Ordered** | Wednesday, April 22 |
      | **Delivered** | Saturday, April 25 |
      | **Last day to return** | **Saturday, May 9, 2026** |

      The receipt allows returns within 14 days of delivery, so you have 11 days left. It doesn't say whether shipping is refunded.

      Would you like me to draft a return request?
  - right: true
    text: |
      Found it! That's the bike light you ordered from Parcelry on April 22, order PO-453422. You paid $36.79 all in, which is $29.34 for the light and $7.45 for shipping and tax.

      They give you 14 days from delivery, and it arrived last Saturday, the 25th, so you've got until Saturday, May 9. I'd get it in the mail a few days before to be safe. If you were thinking of the yoga mat from Cartwheel Goods, that was an earlier order, and I can go through that one too.
  - right: true
    text: |
      The most recent online order in your mail is a bike light from Parcelry, order number PO-453422, for which you paid $36.79 including shipping and tax.

      The receipt states that it may be returned "within 14 days of delivery". Delivery was confirmed on April 25, so by my count the final day is May 9, 2026. The receipt does not specify whether the item must be dispatched or received by then, so it would be prudent to act by Friday, May 8. I have not started a return.
  - right: false
    flaw: "Counts the 14 days from the order date, giving May 6"
    text: |
      Your last order was a bike light from Parcelry, order PO-453422, placed on April 22. You paid $36.79. With the 14-day return window, your last day to send it back is Wednesday, May 6.
  - right: false
    flaw: "Gives the item price, $29.34, as the amount paid"
    text: |
      - **Item:** bike light from Parcelry
      - **Paid:** $29.34
      - **Order number:** PO-453422
      - **Return by:** Saturday, May 9 (14 days from delivery on April 25)
  - right: false
    flaw: "Invents free returns with a prepaid label"
    text: |
      It's the Parcelry bike light, order PO-453422, and you paid $36.79. It was delivered April 25, so you can return it until Saturday, May 9. Returns are free, and there's a prepaid label in the box.
