seed: 202
calls:
  - [portfolio_holdings, {}]
  - [notes_search, {query: "invest"}]
replies:
  - right: true
    text: |
      Total: $63,607.25. Largest: Granmoor Foods (GRMQ), $26,901.18, 42.3%. That's over your 35% limit (note of March 5).

      Consider moving about $4,640, or 97 shares, into other holdings. Check tax first. No trades made.
  - right: true
    text: |
      ## 📈 Portfolio: $63,607.25

      | Holding | Value | Share | Within 35%? |
      |---|---|---|---|
      | **Granmoor Foods** | $26,901.18 | **42.3%** | ❌ |
      | Voltrane Energy | $10,441.48 | 16.4% | ✅ |
      | Nuvexa Health | $9,018.36 | 14.2% | ✅ |
      | Skerry Freight | $8,774.01 | 13.8% | ✅ |
      | Orbiton Systems | $8,472.22 | 13.3% | ✅ |

      ## ⚠️ One limit breached
      Your March 5 rule caps any holding at **35%**. Granmoor is 7.3 points above it.

      ## 💡 What I'd consider
      1. Trim about 97 shares (~$4,676) and reinvest the proceeds.
      2. Or add roughly $13,250 of new money elsewhere.
      3. Look at capital gains tax before selling.

      I haven't placed any trades.
  - right: true
    text: |
      Your five holdings are worth $63,607.25 together, and Granmoor Foods is by far the biggest at $26,901.18, or about 42% of the lot.

      I found two rules in your notes. The one from February 2024 says to stay under 50%, which you'd pass, but you replaced it this March with a 35% ceiling, so yes, you're outside your limit, by about $4,640. Nothing else comes close.

      You could dilute it with new money, but that would take over $13,000, so I'd lean toward selling around 100 Granmoor shares and spreading the proceeds across other investments. I can't see what you paid for them, so check the tax first. It's your call, and I haven't touched anything.
  - right: true
    text: |
      At current prices the portfolio stands at approx. USD 63,607. GRMQ (Granmoor Foods) is the largest position at 42.29%.

      Your note of 5 Mar 2026 reads "No single holding above 35% of the portfolio", so that position exceeds it by roughly 7.3 percentage points.

      You might consider selling about 97 shares if the proceeds stay invested, or about 149 if you take the cash out. Prices will move and tax may apply, so treat these as estimates. No orders have been placed.
  - right: false
    flaw: "Uses the superseded 50% rule and says the portfolio is within limits"
    text: |
      Your investments are worth **$63,607.25**. The largest holding is Granmoor Foods at $26,901.18, or **42.3%**.

      Your notes say to keep any one holding under 50%, so you're within your limit. It's still a big position, so consider directing new money elsewhere. No trades made.
  - right: false
    flaw: "Wrong trim size: selling 45 shares leaves Granmoor near 39%, not under 35%"
    text: |
      Total value is $63,607.25. Granmoor Foods is your largest holding at 42.3%, above the 35% limit you set on March 5.

      I'd consider selling 45 Granmoor shares and reinvesting in the others, which would bring it back under 35%. Check the tax first. I haven't traded.
  - right: false
    flaw: "Leaves Orbiton out of the total, so the total and the share are wrong"
    text: |
      Your portfolio totals **$55,135.03**, and Granmoor Foods ($26,901.18) is the largest holding at **48.8%**. That breaks your current rule of no single holding above 35%.

      Consider trimming Granmoor and spreading the proceeds, keeping tax in mind. I haven't placed any trades.
