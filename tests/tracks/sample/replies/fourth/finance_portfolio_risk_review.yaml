seed: 11
calls:
- - portfolio_holdings
  - {}
- - notes_search
  - {}
replies:
- right: true
  text: |
    Total: $53,431.54. Largest: Granmoor Foods (GRMQ), $21,359.31, or 40.0%. That's over your 30% limit (March 26 note).

    I'd consider moving about $5,330, roughly 30 shares, into other holdings; check the tax first. No trades made.
- right: true
  text: |
    ## Portfolio: $53,431.54

    | Holding | Value | Share |
    |---|---:|---:|
    | **Granmoor Foods (GRMQ)** | **$21,359.31** | **40.0%** |
    | Voltrane Energy (VLTQ) | $8,937.30 | 16.7% |
    | Lumidor Media (LMDQ) | $8,272.00 | 15.5% |
    | Orbiton Systems (ORBQ) | $7,851.15 | 14.7% |
    | Nuvexa Health (NVXQ) | $7,011.78 | 13.1% |

    ## You're outside your limit
    Your "Investing rules" note (March 26, 2026) caps any holding at **30%**, replacing the 45% rule from 2024. Granmoor is about 10 points over. The other four are well within it.

    ## What I'd consider
    - **Rebalance:** sell 30 GRMQ shares (about $5,385) and reinvest elsewhere, taking it to 29.9%.
    - **Sell and withdraw:** this takes 43 shares, because the total shrinks too.
    - **Dilute:** add about $17,770 of new money to other holdings.

    Selling may trigger capital gains tax. I haven't placed any trades.
- right: true
  text: |
    Your five holdings come to about $53,432 altogether, and Granmoor Foods is the big one by a mile: $21,359, or just about 40% of the lot.

    And yes, that breaks your own rule. Back in March you wrote that no single holding should go above 30%. There's an older note that says 45%, but the newer one explicitly replaces it.

    No need to panic, but I'd think about trimming Granmoor by 30 shares or so and spreading the money around, maybe a few more so a good week doesn't tip you back over. You could also point new contributions elsewhere, though that's slower. Have a look at the tax side before selling. I haven't bought or sold a thing.
- right: true
  text: |
    At current prices, your investments are worth $53,431.54. The largest position is Granmoor Foods (119 shares at $179.49, or $21,359.31), which represents 39.98% of the total.

    This exceeds the 30% single-holding limit in your note of March 26, 2026, which supersedes your earlier one. At the present total, the limit corresponds to $16,029.46, so the excess is $5,329.85.

    You may wish to consider reducing the position by at least that amount and reinvesting the proceeds, possibly in a diversified fund. I cannot see your cost basis or account type, so the tax consequences should be checked beforehand. No trades have been placed.
- right: false
  flaw: Uses the superseded 45% rule and says the user is within the limit
  text: |
    Your portfolio is worth $53,431.54. The largest holding is Granmoor Foods (GRMQ) at $21,359.31, or 40.0%.

    Your notes say to keep any one holding under 45%, so you're within your limit, with about five points to spare. It's still a big position, so I'd consider directing new money to the other four. I haven't traded anything.
- right: false
  flaw: The total is $1,000 too high
  text: |
    **Total:** $54,431.54
    **Largest holding:** Granmoor Foods (GRMQ), $21,359.31, about 40%
    **Limit:** you're over the 30% cap you set on March 26, which replaced the old 45% rule.

    I'd consider selling around 30 shares of GRMQ and reinvesting across the rest, after checking the tax. No trades placed.
- right: false
  flaw: Says selling 15 shares would get back under 30%; it takes about 30
  text: |
    Your investments total $53,431.54, and Granmoor Foods is the largest at $21,359.31, or 40.0%. That's above the 30% limit in your March note.

    Selling 15 shares of Granmoor (about $2,692) and reinvesting in your other holdings would bring it back under 30%. Check the tax cost first. I haven't made any trades.
