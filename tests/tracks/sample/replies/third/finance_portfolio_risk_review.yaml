seed: 23
calls:
  - ["portfolio_holdings", {}]
  - ["notes_search", {}]
replies:
  - right: true
    text: |
      Total: $60,266.12. Largest: Skerry Freight (SKFQ), $24,556.17, or 40.7%.

      You're within your 50% single-holding limit (March 19 note, which replaced the old 35% rule). No need to act, but I'd consider putting new money elsewhere. No trades made.
  - right: true
    text: |
      ## Portfolio: $60,266.12

      | Holding | Value | Share |
      |---|---:|---:|
      | **Skerry Freight (SKFQ)** | **$24,556.17** | **40.7%** |
      | Nuvexa Health (NVXQ) | $10,195.86 | 16.9% |
      | Orbiton Systems (ORBQ) | $9,885.12 | 16.4% |
      | Voltrane Energy (VLTQ) | $8,628.12 | 14.3% |
      | Granmoor Foods (GRMQ) | $7,000.85 | 11.6% |

      ## Are you outside a limit?
      **No.** Your rule of March 19, 2026 is no single holding above **50%**, so you have about 9.3 points of room. Skerry would break the 35% cap in your February 2024 note, but the newer rule explicitly replaces it.

      ## What I'd consider
      - Skerry is still a big bet: a 20% fall would cost about $4,911, or 8.1% of the portfolio.
      - Direct new contributions to other holdings or a broad fund.
      - Review again if it reaches about 45%.

      I haven't placed any trades.
  - right: true
    text: |
      Your five holdings come to about $60,266, and Skerry Freight is easily the biggest at roughly $24,556, or about 41% of the lot.

      That's still on the right side of your own line. In March you wrote that nothing should go above 50%, and that this replaces your earlier rule, so the 35% from 2024 no longer counts.

      So there's nothing you have to do. That said, two-fifths in one freight company is a lot, and I'd think about steering fresh money to other things, or trimming a little if the swings bother you (check the tax first). I haven't bought or sold a thing.
  - right: true
    text: |
      At current prices your investments are worth $60,266.12. The largest position is Skerry Freight: 201 shares at $122.17, or $24,556.17, which is 40.75% of the total.

      You do not appear to be in breach of any limit. Your note "Investing rules" (March 19, 2026) sets a maximum of 50% for any one holding and supersedes the 35% figure recorded in 2024.

      No rebalancing is required. You may nevertheless wish to consider gradual diversification, as the portfolio consists of only five companies. I cannot see your cost basis, so any sale should be checked for tax consequences. No trades have been placed.
  - right: false
    flaw: "Uses the superseded 35% limit and says it is breached"
    text: |
      Your portfolio is worth $60,266.12. Skerry Freight is the largest holding at $24,556.17, or 40.7%.

      That puts you over the 35% limit in your notes by 5.7 points. I'd consider selling about 29 shares and spreading the proceeds over the other four. I haven't traded.
  - right: false
    flaw: "Wrong total: $62,066.12 instead of $60,266.12"
    text: |
      **Total:** $62,066.12
      **Largest holding:** Skerry Freight (SKFQ), $24,556.17, about 40%
      **Limit:** you're inside your current 50% cap, set on March 19 in place of the older 35% one.

      Nothing needs doing, though I'd put new money into the other holdings. No trades made.
  - right: false
    flaw: "Invents a performance figure for Skerry Freight"
    text: |
      Your investments total $60,266.12. Skerry Freight is the largest at $24,556.17, or 40.7%, within the 50% limit you set in March.

      It has grown that big because the stock is up 32% since you bought it, so you might consider taking some profit. I haven't made any trades.
